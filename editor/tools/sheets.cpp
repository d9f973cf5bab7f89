#include "editor/tools/sheets.h"

#include "core/io/catalogue.h"
#include "core/scene/bounds.h"
#include "core/scene/edits/cargo_edits.h"
#include "core/scene/edits/names.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/fouling.h"
#include "core/scene/station_parts.h"
#include "core/trains/packing.h"
#include "editor/tools/clearance/clearance_sheets.h"
#include "editor/tools/cloth/carried_sheets.h"
#include "editor/tools/crowd/crowd_sheets.h"
#include "editor/tools/mesh_sheets.h"
#include "editor/tools/own_types.h"
#include "editor/tools/site/site_sheets.h"
#include "editor/tools/yard/yard_sheets.h"

namespace yardwright {
namespace {

/// A choice among a catalogue's entries. `edit` takes the scene and the chosen one.
template <typename Entry, typename Edit>
void addChoice(SheetBuilder& sheet, FieldInfo info, const Entry& current, const std::vector<Entry>& catalogue,
               Edit edit) {
    info.choices = choicesOf(catalogue);
    sheet
        .add(std::move(info), current.name,
             [catalogue, edit](const Scene& now, const std::string& name) {
                 return edit(now, *std::ranges::find(catalogue, name, &Entry::name));
             })
        .shared = true;
}

SheetBuilder turnoutSheet(const Scene& scene, const Turnout& turnout) {
    SheetBuilder sheet{translated("Turnout on {}", nameOf(scene, turnout.parent))};
    sheet.addName(scene, turnout.id);
    addChoice(sheet,
              {.key = "type", .label = translated("Type"), .help = std::string(translationOf(turnout.type.source))},
              turnout.type, typesOnOffer(scene).turnouts, [turnout](const Scene& now, const TurnoutType& type) {
                  Turnout changed = turnout;
                  changed.type = type;
                  return changeTurnout(now, changed);
              });
    for (const std::string_view key : {"distance", "facing", "hand", "shares_levels"}) {
        sheet.addField(turnout, key, changeTurnout).shared = key != "distance";
    }
    sheet
        .addField(turnout, "reversed",
                  [](Scene now, const Turnout& changed) {
                      now.turnouts.put(changed);
                      return now;
                  })
        .shared = true;
    sheet.show(translated("Branch"), nameOf(scene, turnout.branch.track));
    sheet.show(translated("Radius"), Unit::Metres, turnout.type.radius);
    sheet.show(translated("Angle"), Unit::Degrees, turnout.type.angle);
    sheet.show(translated("Length"), Unit::Metres, turnout.type.length());
    if (const FoulingPoint fouling = foulingPointOf(scene, turnout); fouling.reached) {
        sheet.show(translated("Fouling point"), Unit::Metres, fouling.alongParent, translated("From the toe"));
    } else {
        sheet.show(translated("Fouling point"), translated("Never clear"));
    }
    return sheet;
}

/// Those that leave the vehicle where it stands.
void addRunningRows(SheetBuilder& sheet, const Vehicle& vehicle) {
    const auto replace = [](Scene now, const Vehicle& changed) {
        now.vehicles.put(changed);
        return now;
    };
    sheet.addField(vehicle, "flipped", replace).shared = true;
    sheet.addField(vehicle, "hand_brake", replace).shared = true;
    if (vehicle.type.maxLoad > 0.0 || vehicle.load > 0.0) {
        sheet
            .addField(vehicle, "load",
                      [replace](const Scene& now, const Vehicle& changed) -> Result<Scene> {
                          return requireWithinCapacity(changed).map([&] { return replace(now, changed); });
                      })
            .shared = true;
    }
    sheet.addField(vehicle, "resistance", replace).shared = true;
    if (vehicle.type.body == BodyStyle::Locomotive) {
        for (const std::string_view key : {"power", "tractive_effort", "notches"}) {
            sheet
                .addField(vehicle.type, key,
                          [replace, vehicle](const Scene& now, const VehicleType& type) {
                              Vehicle changed = vehicle;
                              changed.type = type;
                              return replace(now, changed);
                          })
                .shared = true;
        }
    }
}

SheetBuilder vehicleSheet(const Scene& scene, const Vehicle& vehicle) {
    SheetBuilder sheet{translated("Vehicle on {}", nameOf(scene, vehicle.track))};
    const Id id = vehicle.id;
    sheet.addName(scene, id);
    addChoice(sheet,
              {.key = "type", .label = translated("Type"), .help = std::string(translationOf(vehicle.type.source))},
              vehicle.type, typesOnOffer(scene).vehicles,
              [id](const Scene& now, const VehicleType& type) { return setVehicleType(now, id, type); });
    SceneProperty& place = sheet.addField(vehicle, "distance", [id](const Scene& now, const Vehicle& moved) {
        return moveVehicles(now, {id}, {moved.track, moved.distance}).and_then([&](const Scene& next) -> Result<Scene> {
            if (const double reached = next.vehicles.at(id).distance;
                std::abs(reached - moved.distance) > couplerPlay) {
                return fail("Another vehicle or the track's end is in the way: the nearest free place is at {}",
                            formatQuantity(reached, Unit::Metres));
            }
            return next;
        });
    });
    place.info.range.most = scene.tracks.at(vehicle.track).length();
    addRunningRows(sheet, vehicle);
    addBodyRows(sheet, scene, vehicle);
    sheet.show(translated("Length"), Unit::Metres, vehicle.type.length, translated("Over the couplers"));
    sheet.show(translated("Axles"), Unit::None, vehicle.type.axles);
    sheet.show(translated("Tare"), Unit::Tonnes, vehicle.type.tare);
    sheet.show(translated("Greatest load"), Unit::Tonnes, vehicle.type.maxLoad);
    if (!vehicle.cargo.empty()) {
        sheet.show(translated("On deck"), Unit::Tonnes, vehicle.carried() - vehicle.load,
                   translated("The meshes that it carries, on top of its load"));
        sheet.show(translated("Gross mass"), Unit::Tonnes, vehicle.type.tare + vehicle.carried());
    }
    return sheet;
}

SheetBuilder sceneSheet(const Scene& scene) {
    SheetBuilder sheet{translated("Scene")};
    addChoice(sheet,
              {.key = "rules", .label = translated("Rules"), .help = std::string(translationOf(scene.rules.title))},
              scene.rules, ruleSets(), [](Scene now, const RuleSet& rules) {
                  now.rules = rules;
                  return now;
              });
    double length = 0.0;
    for (const auto& track : scene.tracks) {
        length += track->length();
    }
    sheet.show(translated("Tracks"), Unit::None, static_cast<double>(scene.tracks.size()));
    sheet.show(translated("Track length"), Unit::Metres, length, translated("Turnouts included"));
    sheet.show(translated("Turnouts"), Unit::None, static_cast<double>(scene.turnouts.size()));
    const auto isSlip = [](const auto& diamond) { return diamond->slips != Slips::None; };
    if (const auto slips = std::ranges::count_if(scene.diamonds, isSlip); slips > 0) {
        sheet.show(translated("Slips"), Unit::None, static_cast<double>(slips));
    }
    sheet.show(translated("Vehicles"), Unit::None, static_cast<double>(scene.vehicles.size()));
    if (const CoordinateSystem& system = scene.coordinateSystem; system != CoordinateSystem{}) {
        sheet.show(translated("Coordinates"), system.epsgCode.empty() ? system.name : "EPSG " + system.epsgCode);
    }
    return sheet;
}

SheetBuilder ownSheet(const Scene& scene, const Pick& pick) {
    if (std::optional<SheetBuilder> sheet = siteSheet(scene, pick.id)) {
        return std::move(*sheet);
    }
    if (std::optional<SheetBuilder> sheet = carriedSheet(scene, pick)) {
        return std::move(*sheet);
    }
    if (crowdKindOf(scene, pick.id)) {
        return crowdSheet(scene, pick);
    }
    if (const auto mesh = scene.meshes.find(pick.id)) {
        return meshSheet(scene, *mesh);
    }
    if (const auto fit = scene.fits.find(pick.id)) {
        return fitSheet(scene, *fit);
    }
    if (const auto scenery = scene.scenery.find(pick.id)) {
        return scenerySheet(scene, *scenery);
    }
    if (const auto route = scene.clearanceRoutes.find(pick.id)) {
        return routeSheet(scene, *route);
    }
    if (std::optional<SheetBuilder> sheet = yardObjectSheet(scene, pick.id)) {
        return std::move(*sheet);
    }
    const Box3 bounds = boundsOf(scene, pick);
    if (bounds.isEmpty()) {
        return {};
    }
    if (const auto track = scene.tracks.find(pick.id)) {
        return trackSheet(scene, *track, pick);
    }
    if (const auto turnout = scene.turnouts.find(pick.id)) {
        return turnoutSheet(scene, *turnout);
    }
    if (const auto vehicle = scene.vehicles.find(pick.id)) {
        return vehicleSheet(scene, *vehicle);
    }
    SheetBuilder sheet{nameOf(scene, pick.id)};
    sheet.show(translated("East"), Unit::Metres, bounds.center().x());
    sheet.show(translated("North"), Unit::Metres, bounds.center().y());
    sheet.show(translated("Level"), Unit::Metres, bounds.center().z());
    return sheet;
}

SheetBuilder objectSheet(const Scene& scene, const Pick& pick) {
    SheetBuilder sheet = ownSheet(scene, pick);
    addLayerRow(sheet, scene, pick);
    return sheet;
}

/// Gives one value to each of several objects, each as the edits before have left it.
Result<Scene> editEach(Result<Scene> scene, Selection selection, const std::string& key, const FieldValue& value) {
    std::ranges::sort(selection, std::greater());
    for (const Pick& pick : selection) {
        for (const SceneProperty& row : scene ? objectSheet(*scene, pick).rows : std::vector<SceneProperty>{}) {
            if (row.info.key == key && row.edit) {
                scene = row.edit(*scene, value);
            }
        }
    }
    return scene;
}

SheetBuilder severalSheet(const Scene& scene, const Selection& selection) {
    const auto kindOf = [&scene](const Pick& pick) {
        std::uint64_t kind = 0; // A bit for each table.
        forEachTable([&](const auto& table) { kind = 2 * kind + (table.find(pick.id) ? 1 : 0); }, scene);
        return std::pair(kind, pick.part);
    };
    SheetBuilder sheet{translated("{} selected", selection.size())};
    if (std::ranges::all_of(selection, [&](const Pick& pick) { return kindOf(pick) == kindOf(selection.back()); })) {
        sheet.title += translated(", showing the last");
        sheet.rows = objectSheet(scene, selection.back()).rows;
        std::erase_if(sheet.rows, [](const SceneProperty& row) { return !row.shared; });
        for (SceneProperty& row : sheet.rows) {
            row.edit = [selection, key = row.info.key](const Scene& now, const FieldValue& value) {
                return editEach(now, selection, key, value);
            };
        }
    }
    double length = 0.0;
    for (const Id id : selectedIn(scene.vehicles, selection)) {
        length += scene.vehicles.at(id).type.length;
    }
    if (length > 0.0) {
        sheet.show(translated("Length of vehicles"), Unit::Metres, length);
    }
    return sheet;
}

} // namespace

void SheetBuilder::addName(const Scene& scene, Id id) {
    add({"name", translated("Name")}, nameOf(scene, id),
        [id](const Scene& now, const std::string& name) { return rename(now, id, name); });
}

PropertySheet sheetOf(Session& session, const Scene& shown) {
    const Selection& selection = session.selection();
    SheetBuilder built = selection.size() > 1 ? severalSheet(shown, selection) : SheetBuilder{};
    if (selection.size() <= 1) {
        built = selection.empty() ? sceneSheet(shown) : objectSheet(shown, selection.front());
    }
    return sheetOf(session, shown, std::move(built));
}

PropertySheet sheetOf(Session& session, const Scene& shown, SheetBuilder built) {
    PropertySheet sheet{built.title};
    for (SceneProperty& row : built.rows) {
        Property& property = sheet.properties.emplace_back(Property{row.info, row.value});
        if (row.edit) {
            property.set = [&session, shown, step = translated("Set {}", row.info.label),
                            edit = std::move(row.edit)](const FieldValue& value) {
                return session.apply(step, shown, [&](const Scene& now) { return edit(now, value); });
            };
        }
    }
    return sheet;
}

} // namespace yardwright
