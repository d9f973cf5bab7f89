#include "core/scene/box_mesh.h"

namespace yardwright {
namespace {

Model boxModel(const Vec3& size) {
    Model model;
    model.bounds = Box3(Vec3(-size.x() / 2.0, -size.y() / 2.0, 0.0), Vec3(size.x() / 2.0, size.y() / 2.0, size.z()));
    for (int corner = 0; corner < 8; ++corner) {
        model.shape.positions.push_back(model.bounds.corner(static_cast<Box3::CornerType>(corner)));
    }
    // A corner's number has a bit for each axis.
    for (std::uint32_t face = 0; face < 6; ++face) {
        const std::uint32_t axis = face / 2;
        const bool far = face % 2 == 1;
        const std::uint32_t base = far ? 1U << axis : 0U;
        const std::uint32_t first = 1U << (axis + (far ? 1 : 2)) % 3;
        const std::uint32_t second = 1U << (axis + (far ? 2 : 1)) % 3;
        model.normals.emplace_back(Eigen::Vector3f::Unit(axis) * (far ? 1.0F : -1.0F));
        for (const std::uint32_t position : {base, base + first, base + first + second, base + second}) {
            model.vertices.push_back({.position = position, .normal = face});
        }
        for (const std::uint32_t fan : {4 * face + 1, 4 * face + 2}) {
            model.triangles.push_back({4 * face, fan, fan + 1});
            model.shape.triangles.push_back({base, model.vertices[fan].position, model.vertices[fan + 1].position});
        }
    }
    model.ranges.push_back({{.diffuse = {0.72F, 0.71F, 0.68F}}, 0, model.triangles.size()});
    return model;
}

} // namespace

const std::array<FieldInfo, 3>& boxSizeFields() {
    constexpr Range sides{0.001, 1000.0};
    static const std::array<FieldInfo, 3> fields{
        {{"length", translated("Length"), Unit::Metres, sides, translated("Along its heading")},
         {"width", translated("Width"), Unit::Metres, sides},
         {"height", translated("Height"), Unit::Metres, sides}}};
    return fields;
}

Result<MeshAsset> boxOfSize(const Vec3& size) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (const Result<void> valid = validate(boxSizeFields()[axis], size[static_cast<int>(axis)]); !valid) {
            return failure(valid);
        }
    }
    return MeshAsset{.name = translated("Box {} × {} × {}", formatNumber(size.x(), Unit::Metres),
                                        formatNumber(size.y(), Unit::Metres), formatQuantity(size.z(), Unit::Metres)),
                     .up = UpAxis::Z,
                     .model = std::make_shared<const Model>(boxModel(size))};
}

} // namespace yardwright
