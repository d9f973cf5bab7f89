#include "core/io/cloth_export.h"

#include "core/base/text.h"
#include "core/drawing/cloth/cloth_mesh.h"
#include "core/io/export_files.h"
#include "core/io/gltf_writer.h"
#include "core/io/obj_writer.h"
#include "core/scene/cloth/cloth_host.h"

namespace yardwright {
namespace {

/// From z up to y up.
const Place yUp(MeshAsset{.up = UpAxis::Y}.upright().inverse());

std::string objOf(const Cloth& cloth, const Place& place, std::string_view frame) {
    std::string text = fmt::format("# Yardwright " YARDWRIGHT_VERSION "\n# {} by {} points, {}\no {}\n", cloth.columns,
                                   cloth.rows, frame, objName(cloth.name));
    const auto out = std::back_inserter(text);
    // To a tenth of a micrometre, whatever the unit and however far from the origin.
    const int decimals = std::max(7 - static_cast<int>(std::log10(place.linear().col(0).norm()) + 1e-9), 0);
    for (const Vec3& point : cloth.shape) {
        const Vec3 at = place * point;
        fmt::format_to(out, "v {1:.{0}f} {2:.{0}f} {3:.{0}f}\n", decimals, at.x(), at.y(), at.z());
    }
    for (std::size_t point = 0; point < cloth.shape.size(); ++point) {
        const Vec2 uv = uvOf(cloth, point);
        fmt::format_to(out, "vt {:.6f} {:.6f}\n", uv.x(), uv.y());
    }
    for (const Vec3& normal : normalsOf(cloth)) {
        const Vec3 turned = (place.linear() * normal).normalized();
        fmt::format_to(out, "vn {:.5f} {:.5f} {:.5f}\n", turned.x(), turned.y(), turned.z());
    }
    const std::vector<std::uint32_t> indices = trianglesOf(cloth);
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        fmt::format_to(out, "f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", indices[i] + 1, indices[i + 1] + 1,
                       indices[i + 2] + 1);
    }
    return text;
}

Result<std::string> gltfOf(const Cloth& cloth, const Place& place, bool binary) {
    Mesh mesh = solidOf(cloth);
    for (std::size_t point = 0; point < cloth.shape.size(); ++point) {
        mesh.uvs.emplace_back(uvOf(cloth, point).cast<float>());
    }
    GltfWriter writer(Vec3::Zero(), {});
    writer.beginObject(cloth.name);
    // The writer turns z up itself.
    writer.add({std::make_shared<const Mesh>(std::move(mesh)), {yUp.inverse() * place}});
    return writer.finish({}, {}, binary);
}

} // namespace

Result<ClothFormat> clothFormatFor(const std::filesystem::path& path, const std::string& name) {
    constexpr std::array extensions{".obj", ".glb", ".gltf"};
    const std::string wanted = lowerCase(name.empty() ? path.extension().string() : "." + name);
    const auto* found = std::ranges::find(extensions, wanted);
    if (found == extensions.end()) {
        return tl::unexpected(Error{translated("a cloth is written as .obj, .glb or .gltf"), path.string()});
    }
    return static_cast<ClothFormat>(found - extensions.begin());
}

Result<ExportedFiles> exportCloth(const Scene& scene, const Cloth& cloth, const std::filesystem::path& path,
                                  const std::string& format) {
    if (cloth.shape.empty()) {
        return fail("{} has not been dropped yet", cloth.name);
    }
    const bool onMesh = scene.meshes.find(cloth.host) != nullptr;
    const Place place = onMesh ? meshesOn(scene, cloth.host).front().place.inverse() : yUp;
    return clothFormatFor(path, format)
        .and_then([&](ClothFormat chosen) -> Result<std::string> {
            if (chosen == ClothFormat::Obj) {
                return objOf(cloth, place, onMesh ? "in the mesh's own coordinates" : "in metres with y up");
            }
            return gltfOf(cloth, place, chosen == ClothFormat::Glb);
        })
        .and_then([&](std::string bytes) { return writeExport(scene, {{path, std::move(bytes)}}); });
}

} // namespace yardwright
