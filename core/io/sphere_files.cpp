#include "core/io/sphere_files.h"

#include "core/base/text.h"
#include "core/io/json/json.h"
#include "core/io/output_file.h"
#include "core/io/refusal.h"
#include "core/io/spheres/level_text.h"
#include "core/io/spheres/sph_file.h"
#include "core/spheres/metrics.h"

#include <fmt/ranges.h>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

Vec3 centredOrigin(const TriangleMesh& mesh) {
    Box3 box;
    for (const Vec3& position : mesh.positions) {
        box.extend(position);
    }
    return box.isEmpty() ? Vec3::Zero() : Vec3(box.center());
}

/// The tree shifted and then scaled. Each radius grows by more than rounding can move its sphere, there and back.
SphereTree converted(SphereTree tree, const Vec3& shift, double scale = 1.0) {
    if (shift.isZero(0.0) && scale == 1.0) {
        return tree;
    }
    for (SphereLevel& level : tree.levels) {
        for (SphereNode& node : level) {
            Sphere& sphere = node.sphere;
            const double rounding =
                4.0 * std::numeric_limits<double>::epsilon() * (sphere.centre.norm() + shift.norm() + sphere.radius);
            sphere = {(sphere.centre + shift) * scale, (sphere.radius + rounding) * scale};
        }
    }
    return tree;
}

/// The mean share of the surface that the levels leave bare.
double bareShare(const MeshIndex& mesh, const SphereTree& tree) {
    double sum = 0.0;
    for (const SphereLevel& level : tree.levels) {
        sum += roughlyUncovered(mesh, level);
    }
    return sum / static_cast<double>(tree.levels.size());
}

std::string treeJson(const SphereTree& tree, double metresPerUnit) {
    Json root = Json::object();
    root.add("metres_per_unit", metresPerUnit);
    root.add("levels", listJson(tree.levels, [&tree](const SphereLevel& level) {
                 return listJson(level, [isRoot = &level == tree.levels.data()](const SphereNode& node) {
                     Json object = Json::object();
                     object.add("center", listJson(node.sphere.centre, [](double number) { return Json::of(number); }));
                     object.add("radius", node.sphere.radius);
                     object.add("parent", isRoot ? Json() : Json::of(static_cast<double>(node.parent)));
                     return object;
                 });
             }));
    return jsonText(root);
}

std::string textOf(const SphereFormat& format, const SphereTree& tree, const TriangleMesh& mesh,
                   const SphereExport& options) {
    if (format.name == "sph") {
        return sphText(options.frame == SphFrame::Centred ? converted(tree, -centredOrigin(mesh)) : tree,
                       options.leastBranch, options.frame);
    }
    if (format.name == "json") {
        return treeJson(tree, options.metresPerUnit);
    }
    const std::size_t level = options.level.value_or(tree.levels.size() - 1);
    if (level >= tree.levels.size()) {
        refuse(0, "the tree has levels 0 to {}, and no level {}", tree.levels.size() - 1, level);
    }
    if (!format.forRobots) {
        return objText(tree.levels[level]);
    }
    const auto write = format.name == "curobo" ? curoboText : format.name == "urdf" ? urdfText : mjcfText;
    return write(converted(tree, Vec3::Zero(), options.metresPerUnit).levels[level], options.link);
}

} // namespace

Result<LoadedTree> readSphereTree(const fs::path& path, const MeshIndex& mesh, std::optional<SphFrame> frame) {
    return guarded(path.string(), [&]() -> Result<LoadedTree> {
        if (mesh.mesh().triangles.empty()) {
            return fail("its mesh has no faces");
        }
        LoadedTree loaded = readSph(path);
        SphereTree centred = converted(loaded.tree, centredOrigin(mesh.mesh()));
        double bare = bareShare(mesh, loaded.tree);
        double bareInOther = bareShare(mesh, centred);
        const SphFrame better = bareInOther < bare ? SphFrame::Centred : SphFrame::Mesh;
        loaded.frame = frame.value_or(loaded.statesFrame ? loaded.frame : better);
        if (loaded.frame == SphFrame::Centred) {
            loaded.tree = std::move(centred);
            std::swap(bare, bareInOther);
        }
        constexpr double suspicious = 0.1;
        if (bare > suspicious) {
            loaded.warnings.push_back(
                {translated("its levels leave about {:.0f} % of the mesh uncovered; {}", 100.0 * bare,
                            bareInOther <= suspicious ? translated("it seems to be in the other frame")
                                                      : translated("it may belong to another mesh")),
                 path.string()});
        }
        return loaded;
    });
}

const std::vector<SphereFormat>& sphereFormats() {
    static const std::vector<SphereFormat> formats{
        {"sph", translated("Sphere tree"), {".sph"}},
        {"json", "JSON", {".json"}},
        {"curobo", "cuRobo YAML", {".yml", ".yaml"}, true, true},
        {"urdf", "URDF", {".urdf"}, true, true},
        {"mjcf", "MuJoCo MJCF", {".mjcf", ".xml"}, true, true},
        {"obj", "OBJ", {".obj"}, true},
    };
    return formats;
}

Result<SphereFormat> sphereFormatFor(const fs::path& path, const SphereExport& options) {
    const bool named = !options.format.empty();
    const std::string wanted = lowerCase(named ? "." + options.format : path.extension().string());
    std::vector<std::string> choices;
    for (const SphereFormat& format : sphereFormats()) {
        if ((named && wanted == "." + format.name) || std::ranges::count(format.extensions, wanted) > 0) {
            return format;
        }
        choices.push_back(named ? format.name : format.extensions.front());
    }
    return tl::unexpected(Error{translated("{}; choose from {}",
                                           named ? translated("there is no format \"{}\"", options.format)
                                                 : translated("the extension names no format for spheres"),
                                           fmt::join(choices, ", ")),
                                path.string()});
}

Result<void> writeSphereTree(const fs::path& path, const SphereTree& tree, const TriangleMesh& mesh,
                             const SphereExport& options) {
    return guarded(path.string(), [&] {
        orRefuse(validate(tree));
        return writeFile(path, textOf(orRefuse(sphereFormatFor(path, options)), tree, mesh, options));
    });
}

} // namespace yardwright
