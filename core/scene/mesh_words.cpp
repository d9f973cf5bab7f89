#include "core/scene/mesh_words.h"

namespace yardwright {

std::string contentsOf(const Model& model) {
    const auto materials =
        std::ranges::count_if(model.ranges, [](const MaterialRange& range) { return !range.material.name.empty(); });
    const std::size_t triangles = model.triangles.size();
    std::string text =
        triangles == 1 ? translated("1 triangle") : translated("{} triangles", fmt::group_digits(triangles));
    return materials == 0   ? text
           : materials == 1 ? translated("{}, 1 material", text)
                            : translated("{}, {} materials", text, materials);
}

std::string sizeOf(const MeshAsset& mesh, double scale) {
    if (!mesh.hasTriangles()) {
        return translated("None");
    }
    const Vec3 metres = mesh.uprightBounds().sizes() * scale;
    const bool small = metres.maxCoeff() < 0.5;
    const Vec3 size = small ? Vec3(1000.0 * metres) : metres;
    const int decimals = size.maxCoeff() < 100.0 ? 2 : 0;
    return translated("{0:.{3}f} × {1:.{3}f} {4}, {2:.{3}f} {4} high", size.x(), size.y(), size.z(), decimals,
                      small ? "mm" : "m");
}

} // namespace yardwright
