#include "editor/tools/clearance/clearance_sheets.h"

#include "core/gauging/gauge_edits.h"
#include "core/gauging/gauges.h"
#include "core/scene/edits/clearance_edits.h"
#include "editor/tools/mesh_sheets.h"

namespace yardwright {
namespace {

template <typename Object>
std::vector<Choice> choicesIn(const Table<Object>& table) {
    std::vector<Choice> choices;
    for (const auto& object : table) {
        choices.push_back({keyOf(object->id), object->name});
    }
    return choices;
}

void addEnd(SheetBuilder& sheet, const Scene& scene, const ClearanceRoute& route, TrackSpot ClearanceRoute::* end,
            const FieldInfo& name) {
    const auto moveTo = [route, end](const Scene& now, const TrackSpot& spot) {
        ClearanceRoute changed = route;
        changed.*end = spot;
        return changeClearanceRoute(now, changed);
    };
    const TrackSpot spot = withinTrack(scene, route.*end);
    sheet.add({.key = name.key, .label = name.label, .choices = choicesIn(scene.tracks)}, keyOf(spot.track),
              [moveTo, spot](const Scene& now, const std::string& key) {
                  return moveTo(now, {meshWithKey(key), spot.distance});
              });
    sheet.add({name.key + "_at",
               translated("{}, at", name.label),
               Unit::Metres,
               {0.0, scene.tracks.at(spot.track).length()},
               translated("Of the vehicle's middle, along that track")},
              spot.distance,
              [moveTo, spot](const Scene& now, double distance) { return moveTo(now, {spot.track, distance}); });
}

} // namespace

SheetBuilder routeSheet(const Scene& scene, const ClearanceRoute& route) {
    SheetBuilder sheet{translated("Clearance route")};
    sheet.addName(scene, route.id);
    sheet
        .add({.key = "vehicle",
              .label = translated("Vehicle"),
              .help = translated("With all that it carries"),
              .choices = choicesIn(scene.vehicles)},
             keyOf(route.vehicle),
             [route](const Scene& now, const std::string& key) {
                 ClearanceRoute changed = route;
                 changed.vehicle = meshWithKey(key);
                 return changeClearanceRoute(now, changed);
             })
        .shared = true;
    addEnd(sheet, scene, route, &ClearanceRoute::from, {"from", translated("From")});
    addEnd(sheet, scene, route, &ClearanceRoute::to, {"to", translated("To")});
    for (const std::string_view key : {"margin", "turned", "next_track"}) {
        sheet.addField(route, key, changeClearanceRoute).shared = true;
    }
    return sheet;
}

SheetBuilder gaugePointSheet(const Scene& scene, std::size_t index) {
    const Vec2 point = gaugeInForce(scene.loadingGauge).outline.at(index);
    SheetBuilder sheet;
    for (const int axis : {0, 1}) {
        sheet.add(axis == 0 ? gaugeHalfWidthField() : gaugeHeightField(), point[axis],
                  [point, index, axis](const Scene& now, double value) {
                      Vec2 moved = point;
                      moved[axis] = value;
                      return moveGaugePoint(now, index, moved);
                  });
    }
    return sheet;
}

SheetBuilder gaugeWideningSheet(const Scene& scene, std::size_t index) {
    const GaugeWidening row = gaugeInForce(scene.loadingGauge).widening.at(index);
    SheetBuilder sheet;
    for (const std::string_view key : {"radius", "inside", "outside"}) {
        sheet.addField(row, key, [index](const Scene& now, const GaugeWidening& changed) {
            return setGaugeWidening(now, index, changed);
        });
    }
    return sheet;
}

} // namespace yardwright
