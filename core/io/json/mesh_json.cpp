#include "core/io/json/mesh_json.h"

#include "core/base/text.h"
#include "core/io/json/json_fields.h"
#include "core/scene/box_mesh.h"

namespace yardwright {
namespace {

namespace fs = std::filesystem;

fs::path withoutLinks(const fs::path& path) {
    std::error_code unreachable;
    const fs::path resolved = fs::weakly_canonical(fs::absolute(path), unreachable);
    return unreachable ? fs::absolute(path).lexically_normal() : resolved;
}

/// Where ".." really leads from the scene file.
fs::path folderOf(const fs::path& sceneFile) {
    return withoutLinks(sceneFile.empty() ? "scene" : sceneFile).parent_path();
}

/// The path that climbs least, with or without the symbolic links on the way to the mesh.
fs::path relativePath(const fs::path& mesh, const fs::path& folder) {
    const auto climbs = [](const fs::path& path) { return std::ranges::count(path, ".."); };
    const fs::path resolved = (withoutLinks(mesh.parent_path()) / mesh.filename()).lexically_relative(folder);
    const fs::path plain = mesh.lexically_relative(folder);
    return mesh.is_absolute() && climbs(mesh) == 0 && climbs(plain) <= climbs(resolved) ? plain : resolved;
}

Json nodeJson(const SphereNode& node) {
    const Vec3& centre = node.sphere.centre;
    Json row =
        listJson(std::array{centre.x(), centre.y(), centre.z(), node.sphere.radius, static_cast<double>(node.parent)},
                 [](double number) { return Json::of(number); });
    if (node.pinned) {
        row.items.push_back(Json::of(std::string("pinned")));
    }
    return row;
}

SphereNode readNode(const Json& row) {
    constexpr std::size_t numbers = 5;
    const bool pinned = row.items.size() == numbers + 1 && row.items.back().scalar == FieldValue(std::string("pinned"));
    const auto isNumber = [](const Json& item) {
        return item.kind == Json::Kind::Scalar && std::holds_alternative<double>(item.scalar);
    };
    if (row.kind != Json::Kind::List || (row.items.size() != numbers && !pinned) ||
        !std::ranges::all_of(std::span(row.items).first(numbers), isNumber)) {
        refuse(row.line, R"(a sphere must be [x, y, z, radius, parent], with "pinned" after these if it is)");
    }
    const auto number = [&row](std::size_t index) { return std::get<double>(row.items[index].scalar); };
    static const FieldInfo parent{
        .label = translated("A sphere's parent"), .range = {0.0, mostSpheresOnLevel}, .whole = true};
    orRefuse(validate(parent, number(4)), row.line);
    if (number(3) <= 0.0) {
        refuse(row.line, "a sphere's radius must be more than 0, not {}", number(3));
    }
    return {{{number(0), number(1), number(2)}, number(3)}, static_cast<std::size_t>(number(4)), pinned};
}

std::shared_ptr<const Model> boxIn(const Json& row) {
    const Json& sides = memberOf(row, "box");
    if (row.find("file") != nullptr) {
        refuse(sides.line, R"(a mesh has either a "file" or a "box")");
    }
    const auto isNumber = [](const Json& side) {
        return side.kind == Json::Kind::Scalar && std::holds_alternative<double>(side.scalar);
    };
    if (sides.kind != Json::Kind::List || sides.items.size() != 3 || !std::ranges::all_of(sides.items, isNumber)) {
        refuse(sides.line, R"("box" must be a list of three numbers: length, width and height)");
    }
    const auto side = [&sides](std::size_t axis) { return std::get<double>(sides.items[axis].scalar); };
    const Result<MeshAsset> box = boxOfSize({side(0), side(1), side(2)});
    if (!box) {
        refuse(sides.line, "{}", box.error().cause);
    }
    return box->model;
}

} // namespace

void addFilePath(Json& object, const fs::path& file, const std::string& owner, const fs::path& sceneFile) {
    const std::string path = relativePath(file, folderOf(sceneFile));
    if (wellFormed(path) != path) {
        refuse(0, "the path of {} is not UTF-8, so a scene file cannot hold it; rename the file", owner);
    }
    object.add("file", path);
}

fs::path filePathIn(const Json& row, std::string_view kind, const fs::path& sceneFile) {
    const std::string& path = textIn(row, "file");
    if (path.empty() || path.find('\0') != std::string::npos) {
        refuse(memberOf(row, "file").line, R"("file" must be the path of {})", kind);
    }
    return (folderOf(sceneFile) / path).lexically_normal();
}

void addMesh(Json& object, const MeshAsset& mesh, const fs::path& sceneFile) {
    object.addFields(mesh);
    if (isBox(mesh)) {
        object.addUnlessEmpty("box", listJson(Vec3(mesh.model->bounds.sizes()), Json::of), 5);
        return;
    }
    addFilePath(object, mesh.file, translated("the mesh \"{}\"", mesh.name), sceneFile);
    if (!mesh.encoding.empty()) {
        object.add("encoding", mesh.encoding);
    }
}

void addFit(Json& object, const SphereFit& fit) {
    object.addFields(fit);
    object.add("options", fieldsJson(fit.options));
    object.add("levels", listJson(fit.tree.levels, [](const SphereLevel& level) { return listJson(level, nodeJson); }));
}

MeshAsset readMesh(const Json& row, const fs::path& sceneFile) {
    auto mesh = readFields<MeshAsset>(row, {"id", "file", "encoding", "box"});
    if (row.find("box") != nullptr) {
        mesh.model = boxIn(row);
        return mesh;
    }
    mesh.file = filePathIn(row, translated("a mesh"), sceneFile);
    mesh.encoding = std::get<std::string>(valueIn(row, {"encoding", translated("An encoding")}, std::string()));
    return mesh;
}

SphereFit readFit(const Json& row) {
    auto fit = readFields<SphereFit>(row, {"id", "mesh", "options", "levels"});
    fit.options = readFields<FitOptions>(memberOf(row, "options"));
    for (const Json& level : listIn(row, "levels")) {
        if (level.kind != Json::Kind::List) {
            refuse(level.line, "a level must be a list of spheres");
        }
        std::ranges::transform(level.items, std::back_inserter(fit.tree.levels.emplace_back()), readNode);
    }
    orRefuse(validate(fit.tree), memberOf(row, "levels").line);
    return fit;
}

} // namespace yardwright
