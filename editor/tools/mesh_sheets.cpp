#include "editor/tools/mesh_sheets.h"

#include "core/scene/box_mesh.h"
#include "core/scene/edits/box_edits.h"
#include "core/scene/edits/mesh_edits.h"
#include "core/scene/mesh_words.h"

namespace yardwright {
namespace {

void addFrameRows(SheetBuilder& sheet, const MeshAsset& mesh) {
    for (const std::string_view key : {"unit", "up"}) {
        sheet.addField(mesh, key, [](Scene now, const MeshAsset& changed) {
            now.meshes.put(changed);
            return now;
        });
    }
}

void showSize(SheetBuilder& sheet, const Vec3& size) {
    sheet.show(translated("Length"), Unit::Metres, size.x());
    sheet.show(translated("Width"), Unit::Metres, size.y());
    sheet.show(translated("Height"), Unit::Metres, size.z());
}

void addBoxRows(SheetBuilder& sheet, Id scenery, const Vec3& size) {
    int axis = 0;
    for (const FieldInfo& field : boxSizeFields()) {
        sheet
            .add(field, size[axis],
                 [scenery, size, axis](const Scene& now, double side) {
                     Vec3 changed = size;
                     changed[axis] = side;
                     return resizeBoxScenery(now, scenery, changed);
                 })
            .shared = true;
        ++axis;
    }
}

void showFile(SheetBuilder& sheet, const MeshAsset& mesh) {
    sheet.show(mesh.model ? translated("File") : translated("Missing file"), mesh.file.filename().string());
    sheet.rows.back().info.help = mesh.file.string();
}

} // namespace

std::vector<Choice> meshChoices(const Scene& scene) {
    std::vector<Choice> choices;
    for (const auto& mesh : scene.meshes) {
        choices.push_back({keyOf(mesh->id), mesh->name});
    }
    return choices;
}

std::string keyOf(Id mesh) {
    return fmt::format("{}", fmt::underlying(mesh));
}

Id meshWithKey(const std::string& key) {
    return static_cast<Id>(static_cast<std::uint32_t>(parseNumber(key).value_or(0.0)));
}

Id meshOf(const Scene& scene, Id object) {
    if (const auto scenery = scene.scenery.find(object)) {
        return scenery->mesh;
    }
    if (const auto fit = scene.fits.find(object)) {
        return fit->mesh;
    }
    if (const auto vehicle = scene.vehicles.find(object)) {
        return vehicle->bodyMesh;
    }
    return scene.meshes.find(object) ? object : Id::None;
}

SheetBuilder meshSheet(const Scene& scene, const MeshAsset& mesh) {
    SheetBuilder sheet{translated("Mesh")};
    sheet.addName(scene, mesh.id);
    if (!isBox(mesh)) {
        addFrameRows(sheet, mesh);
        showFile(sheet, mesh);
    }
    if (mesh.model) {
        sheet.show(translatedAs("mesh", "Holds"), contentsOf(*mesh.model));
        showSize(sheet, mesh.hasTriangles() ? Vec3(mesh.uprightBounds().sizes()) : Vec3::Zero());
    }
    return sheet;
}

SheetBuilder scenerySheet(const Scene& scene, const Scenery& scenery) {
    SheetBuilder sheet{translated("Scenery")};
    sheet.addName(scene, scenery.id);
    sheet
        .add({.key = "mesh", .label = translated("Mesh"), .choices = meshChoices(scene)}, keyOf(scenery.mesh),
             [scenery](const Scene& now, const std::string& key) {
                 Scenery changed = scenery;
                 changed.mesh = meshWithKey(key);
                 return changeScenery(now, changed);
             })
        .shared = true;
    for (const std::string_view key : {"east", "north", "level", "heading", "scale"}) {
        sheet.addField(scenery, key, changeScenery).shared = true;
    }
    if (const MeshAsset& mesh = scene.meshes.at(scenery.mesh); isBox(mesh)) {
        addBoxRows(sheet, scenery.id, mesh.uprightBounds().sizes() * scenery.scale);
    } else if (mesh.hasTriangles()) {
        showSize(sheet, mesh.uprightBounds().sizes() * scenery.scale);
    } else {
        showFile(sheet, mesh);
    }
    return sheet;
}

SheetBuilder fitSheet(const Scene& scene, const SphereFit& fit) {
    SheetBuilder sheet{translated("Spheres on {}", nameOf(scene, fit.mesh))};
    sheet.addName(scene, fit.id);
    for (std::size_t level = 1; level < fit.tree.levels.size(); ++level) {
        sheet.show(translated("Level {}", level), Unit::None, static_cast<double>(fit.tree.levels[level].size()),
                   translated("Spheres"));
    }
    return sheet;
}

void addBodyRows(SheetBuilder& sheet, const Scene& scene, const Vehicle& vehicle) {
    if (scene.meshes.empty()) {
        return;
    }
    FieldInfo body{.key = "body_mesh",
                   .label = translated("Body"),
                   .help = translated("A mesh to show in 3D, wheels included"),
                   .choices = meshChoices(scene)};
    body.choices.insert(body.choices.begin(), {keyOf(Id::None), translated("The type's own")});
    sheet
        .add(body, keyOf(vehicle.bodyMesh),
             [id = vehicle.id](const Scene& now, const std::string& key) {
                 return setVehicleBody(now, id, meshWithKey(key));
             })
        .shared = true;
    if (vehicle.bodyMesh != Id::None) {
        sheet
            .add({.key = "body_scaled",
                  .label = translated("Scale body"),
                  .help = translated("As large as fits the type's length and width, in place of the mesh's own size")},
                 vehicle.bodyScaled,
                 [id = vehicle.id](Scene now, bool scaled) {
                     Vehicle changed = now.vehicles.at(id);
                     changed.bodyScaled = scaled;
                     now.vehicles.put(std::move(changed));
                     return now;
                 })
            .shared = true;
    }
}

} // namespace yardwright
