#include "editor/tools/hump/hump_sheets.h"

#include "core/scene/edits/cut_list_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "editor/tools/own_types.h"

namespace yardwright {
namespace {

template <typename Settings>
void addSettings(SheetBuilder& sheet, const Scene& scene, Settings Shunting::* part) {
    for (const Field<Settings>& field : fieldsOf<Settings>()) {
        sheet.addField(scene.shunting.*part, field.info.key, [part](Scene now, const Settings& changed) {
            now.shunting.*part = changed;
            return now;
        });
    }
}

/// None for a name that no track has.
Id trackIdOf(const Scene& scene, const std::string& name) {
    const auto track = trackNamed(scene, name);
    return track ? track->id : Id::None;
}

void addCrestTrack(SheetBuilder& sheet, const Scene& scene) {
    FieldInfo info{
        .key = "track", .label = translated("Crest on"), .choices = {{"", translated("Wherever it is found")}}};
    for (const auto& track : scene.tracks) {
        info.choices.push_back({track->name, track->name});
    }
    const auto crest = scene.tracks.find(scene.shunting.hump.track);
    sheet.add(std::move(info), crest ? crest->name : "", [](Scene now, const std::string& name) {
        now.shunting.hump.track = trackIdOf(now, name);
        return now;
    });
}

Result<Scene> withType(Scene scene, std::size_t row, const VehicleType& type) {
    const CutRow cut = scene.shunting.cutList.at(row);
    if (scene.vehicles.find(cut.vehicle)) {
        return setVehicleType(scene, cut.vehicle, type);
    }
    Vehicle visitor = cut.visitor;
    // A name that came from the old type would mislead.
    if (cut.vehicle != Id::None || visitor.name.starts_with(nameStemOf(visitor.type))) {
        visitor.name.clear();
    }
    visitor.type = type;
    visitor.load = std::min(visitor.load, type.maxLoad);
    return insertCutRows(removeCutRows(std::move(scene), {row}), row, {{.visitor = visitor, .track = cut.track}});
}

} // namespace

SheetBuilder humpSettingsSheet(const Scene& scene) {
    SheetBuilder sheet;
    addCrestTrack(sheet, scene);
    addSettings(sheet, scene, &Shunting::hump);
    addSettings(sheet, scene, &Shunting::running);
    return sheet;
}

SheetBuilder cutRowSheet(const Scene& scene, std::size_t row, const std::vector<Id>& tracks) {
    const CutRow& cut = scene.shunting.cutList.at(row);
    const Vehicle* found = wagonIn(scene, cut);
    const std::string gone = translated("(deleted)");
    const Vehicle wagon = found != nullptr ? *found : Vehicle{.name = gone};
    SheetBuilder sheet;
    sheet.add({.key = "wagon",
               .label = translated("Wagon"),
               .help = translated("One of the scene's vehicles, or any name for a visitor")},
              wagon.name, [row](const Scene& now, const std::string& name) { return nameCutWagon(now, row, name); });

    std::vector<VehicleType> types = freightTypes(typesOnOffer(scene).vehicles);
    if (found != nullptr && std::ranges::count(types, wagon.type.name, &VehicleType::name) == 0) {
        types.push_back(wagon.type);
    }
    sheet.add({.key = "type", .label = translated("Type"), .choices = choicesOf(types)}, wagon.type.name,
              [row, types](const Scene& now, const std::string& name) {
                  return withType(now, row, *std::ranges::find(types, name, &VehicleType::name));
              });

    FieldInfo destination{.key = "track", .label = translated("To track")};
    for (const Id track : tracks) {
        destination.choices.push_back({nameOf(scene, track), nameOf(scene, track)});
    }
    SceneProperty& to =
        sheet.add(std::move(destination), scene.tracks.find(cut.track) ? nameOf(scene, cut.track) : gone,
                  [row](Scene now, const std::string& name) {
                      now.shunting.cutList.at(row).track = trackIdOf(now, name);
                      return now;
                  });
    to.edit = tracks.empty() ? nullptr : to.edit;

    for (const std::string_view key : {"load", "resistance"}) {
        SceneProperty& figure = sheet.addField(
            wagon, key, [row](const Scene& now, const Vehicle& changed) { return changeCutWagon(now, row, changed); });
        figure.edit = found == nullptr ? nullptr : figure.edit;
    }
    sheet.rows.back().info.label = translated("Resistance");
    sheet.rows.back().info.help = translated("With 0 it has the usual one for its mass, and a random one in many runs");
    if (!scene.meshes.empty()) {
        sheet.show(translated("On deck"),
                   wagon.cargo.empty() ? "" : formatQuantity(wagon.carried() - wagon.load, Unit::Tonnes));
    }
    sheet.show(translated("Stands on"), wagon.id == Id::None ? "" : nameOf(scene, wagon.track));
    return sheet;
}

} // namespace yardwright
