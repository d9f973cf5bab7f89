#include "editor/tools/cloth/carried_sheets.h"

#include "core/scene/cloth/cloth_host.h"
#include "core/scene/cloth/drape_report.h"
#include "core/scene/edits/cargo_edits.h"
#include "core/scene/edits/cloth_edits.h"
#include "core/scene/mesh_words.h"
#include "editor/tools/mesh_sheets.h"

#include <set>

namespace yardwright {
namespace {

std::vector<Choice> materialChoices() {
    std::vector<Choice> choices = choicesOf(usualFabrics());
    for (Choice& choice : choices) {
        choice.label = translationOf(choice.key);
    }
    return choices;
}

SheetBuilder cargoSheet(const Scene& scene, const Pick& load, const Cargo& cargo) {
    const Vehicle& wagon = scene.vehicles.at(load.id);
    const auto change = [load](const Scene& now, const Cargo& changed) { return changeCargo(now, load, changed); };
    SheetBuilder sheet{translated("Load on {}", wagon.name)};
    sheet.addField(cargo, "name", change);
    sheet
        .add({.key = "mesh", .label = translated("Mesh"), .choices = meshChoices(scene)}, keyOf(cargo.mesh),
             [cargo, change](const Scene& now, const std::string& key) {
                 Cargo changed = cargo;
                 changed.mesh = meshWithKey(key);
                 return change(now, changed);
             })
        .shared = true;
    for (const std::string_view key : {"mass", "along", "across", "lift", "heading", "scale"}) {
        sheet.addField(cargo, key, change).shared = true;
    }
    const MeshAsset& mesh = scene.meshes.at(cargo.mesh);
    sheet.show(translated("Size"), mesh.hasTriangles() ? sizeOf(mesh, cargo.scale) : translated("Its file is missing"));
    sheet.show(translated("Spare"), Unit::Tonnes, wagon.type.maxLoad - wagon.carried(),
               translated("What the wagon could still take"));
    return sheet;
}

Result<Scene> changeIfSolvable(const Scene& scene, const Cloth& cloth) {
    return changeCloth(scene, cloth).and_then([&](Scene next) {
        return requireSolvable(next.cloths.at(cloth.id)).map([&next] { return std::move(next); });
    });
}

void addMaterial(SheetBuilder& sheet, const Cloth& cloth) {
    sheet
        .add({.key = "material", .label = translated("Material"), .choices = materialChoices()}, cloth.fabric.name,
             [id = cloth.id](const Scene& now, const std::string& name) {
                 Cloth changed = now.cloths.at(id);
                 changed.fabric = *std::ranges::find(usualFabrics(), name, &Fabric::name);
                 return changeIfSolvable(now, changed);
             })
        .shared = true;
}

void addFabricFigures(SheetBuilder& sheet, const Cloth& cloth) {
    const auto change = [id = cloth.id](const Scene& now, Fabric fabric) {
        Cloth changed = now.cloths.at(id);
        // With other figures it is no longer the material that it was named after.
        fabric.name = fabric == changed.fabric ? fabric.name : translatable("Own figures");
        changed.fabric = std::move(fabric);
        return changeIfSolvable(now, changed);
    };
    for (const Field<Fabric>& field : fieldsOf<Fabric>()) {
        if (field.info.key != "name") {
            sheet.addField(cloth.fabric, field.info.key, change).shared = true;
        }
    }
}

/// It edits the scene's cloth as it is by then, so that no row has to hold a copy of the shape.
void addFigure(SheetBuilder& sheet, const Cloth& cloth, std::string_view key) {
    const Field<Cloth>& field = fieldOf<Cloth>(key);
    sheet.rows.push_back({field.info, field.get(cloth),
                          [id = cloth.id, &field](const Scene& now, const FieldValue& value) {
                              Cloth changed = now.cloths.at(id);
                              field.set(changed, value);
                              return changeIfSolvable(now, changed);
                          },
                          true});
}

void addTreeRows(SheetBuilder& sheet, const Scene& scene, const Cloth& cloth) {
    FieldInfo trees{.key = "tree",
                    .label = translated("Sphere tree"),
                    .help = translated("Fit others in the Spheres workspace"),
                    .choices = {{keyOf(Id::None), translated("The first")}}};
    std::set<Id> listed;
    std::size_t levels = 0;
    for (const HostedMesh& hosted : meshesOn(scene, cloth.host)) {
        for (const auto& fit : scene.fits.referringTo(listed.insert(hosted.mesh).second ? hosted.mesh : Id::None)) {
            trees.choices.push_back({keyOf(fit->id), translated("{} of {}", fit->name, nameOf(scene, fit->mesh))});
        }
        const auto used = fitUnder(scene, cloth, hosted.mesh);
        levels = std::max(levels, used ? used->tree.levels.size() : 0);
    }
    if (levels == 0) {
        return;
    }
    const bool isListed = choiceIndex(trees, keyOf(cloth.fit)) < trees.choices.size();
    sheet.add(trees, keyOf(isListed ? cloth.fit : Id::None), [id = cloth.id](const Scene& now, const std::string& key) {
        Cloth changed = now.cloths.at(id);
        changed.fit = meshWithKey(key);
        return changeCloth(now, changed);
    });
    FieldInfo info{.key = "level",
                   .label = translated("Tree level"),
                   .help = translated("More spheres follow the mesh more closely, and cost more")};
    for (std::size_t level = 0; level < levels; ++level) {
        const std::size_t count = spheresUnder(scene, cloth, level).size();
        info.choices.push_back({std::to_string(level), count == 1 ? translated("{}: 1 sphere", level)
                                                                  : translated("{}: {} spheres", level, count)});
    }
    sheet.add(std::move(info), std::to_string(std::min(static_cast<std::size_t>(cloth.level), levels - 1)),
              [id = cloth.id](const Scene& now, const std::string& key) {
                  Cloth changed = now.cloths.at(id);
                  changed.level = static_cast<int>(parseNumber(key).value_or(0.0));
                  return changeCloth(now, changed);
              });
}

} // namespace

SheetBuilder clothSheet(const Scene& scene, const Cloth& cloth) {
    SheetBuilder sheet{translated("Cloth on {}", nameOf(scene, cloth.host))};
    sheet.addName(scene, cloth.id);
    addMaterial(sheet, cloth);
    addFigure(sheet, cloth, "length");
    addFigure(sheet, cloth, "width");
    addTreeRows(sheet, scene, cloth);
    for (const std::string_view key :
         {"wind_speed", "wind_heading", "cord_tension", "columns", "rows", "along", "across", "heading", "drop",
          "margin", "ground", "integrator", "gravity", "damping"}) {
        addFigure(sheet, cloth, key);
    }
    addFabricFigures(sheet, cloth);
    return sheet;
}

std::optional<SheetBuilder> carriedSheet(const Scene& scene, const Pick& pick) {
    if (const Cargo* cargo = cargoAt(scene, pick)) {
        return cargoSheet(scene, pick, *cargo);
    }
    const auto cloth = scene.cloths.find(pick.id);
    return cloth ? std::optional(clothSheet(scene, *cloth)) : std::nullopt;
}

} // namespace yardwright
