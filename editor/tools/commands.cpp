#include "editor/tools/commands.h"

#include "core/scene/bounds.h"
#include "core/scene/edits/cargo_edits.h"
#include "core/scene/edits/moving.h"
#include "core/scene/edits/removal.h"
#include "core/scene/edits/station_edits.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/edits/yard_edits.h"
#include "core/scene/layers.h"

namespace yardwright {
namespace {

void finish(Session& session, const std::string& step, Result<Scene> result, Selection selection) {
    if (result) {
        session.commit(step, std::move(*result), std::move(selection));
    } else {
        session.refuse(result.error());
    }
}

/// The loads and cloths that have come onto what was there before.
Selection carriedAdditions(const Scene& before, const Scene& after) {
    Selection added;
    for (const auto& old : before.vehicles) {
        const auto now = after.vehicles.find(old->id);
        for (std::size_t i = old->cargo.size(); now && i < now->cargo.size(); ++i) {
            added.push_back({old->id, Part::Cargo, i});
        }
    }
    std::ranges::copy_if(addedTo(after.cloths, before), std::back_inserter(added),
                         [&](const Pick& cloth) { return after.cloths.at(cloth.id).host <= before.lastId; });
    return added;
}

/// Commits a scene and selects what is new in it: its tracks, or if it has none, the rest; its scenery; and the
/// parts of a station.
void finishAdding(Session& session, const std::string& step, Result<Scene> result) {
    Selection added;
    if (result) {
        added = carriedAdditions(session.scene(), *result);
        forEachTable([&](const auto& table) { added = added.empty() ? addedTo(table, session.scene()) : added; },
                     *result);
        if (!added.empty() && trackOf(*result, added.front().id) != Id::None) {
            std::ranges::copy(addedTo(result->scenery, session.scene()), std::back_inserter(added));
        }
        forEachSiteTable(
            [&](const auto& table) {
                std::ranges::copy_if(addedTo(table, session.scene()), std::back_inserter(added),
                                     [&added](const Pick& pick) { return !involves(added, pick.id); });
            },
            *result);
        const std::vector<StationPart> parts = stationPartsOf(*result);
        for (const StationPart& part : parts) {
            if (part.id > session.scene().lastId && !involves(added, part.id) && !involves(added, part.storey)) {
                added.push_back({part.id});
            }
        }
    }
    finish(session, step, std::move(result), std::move(added));
}

Selection wholeYard(const Scene& scene) {
    Selection all = addedTo(scene.tracks, Scene{});
    std::ranges::copy(addedTo(scene.scenery, Scene{}), std::back_inserter(all));
    std::ranges::copy(addedTo(scene.dimensions, Scene{}), std::back_inserter(all));
    std::ranges::copy(addedTo(scene.callouts, Scene{}), std::back_inserter(all));
    return all;
}

Cargo turnedRound(Cargo cargo) {
    cargo.heading = wrapAngle(cargo.heading + pi);
    return cargo;
}

Result<Scene> flipEquipment(Scene scene, Id id) {
    if (crowdKindOf(scene, id)) {
        return flipCrowdObject(std::move(scene), id);
    }
    if (const auto old = scene.turnouts.find(id)) {
        Turnout turnout = *old;
        turnout.hand = opposite(old->hand);
        return changeTurnout(std::move(scene), turnout);
    }
    if (const auto old = scene.diamonds.find(id); old && (old->slips == Slips::Left || old->slips == Slips::Right)) {
        Diamond diamond = *old;
        diamond.slips = old->slips == Slips::Left ? Slips::Right : Slips::Left;
        scene.diamonds.put(std::move(diamond));
        return scene;
    }
    if (const auto yard = scene.yards.find(id)) {
        YardSpec spec = yard->spec;
        spec.hand = opposite(spec.hand);
        return changeYard(std::move(scene), id, spec);
    }
    if (const auto stop = scene.bufferStops.find(id)) {
        const BufferStop moved{id, {stop->port.track, opposite(stop->port.side)}};
        return addBufferStop(scene, moved.port).map([&](const Scene&) {
            scene.bufferStops.put(moved);
            return scene;
        });
    }
    if (const auto scenery = scene.scenery.find(id)) {
        return moveSelection(std::move(scene), {{id}}, Motion::turn(scenery->pose().point, pi));
    }
    if (const auto old = scene.clearanceRoutes.find(id)) {
        ClearanceRoute route = *old;
        route.turned = !old->turned;
        scene.clearanceRoutes.put(std::move(route));
    }
    return scene.vehicles.find(id) ? flipVehicles(std::move(scene), {id}) : scene;
}

} // namespace

void deleteSelection(Session& session) {
    // The track of a deleted corner or gradient point stays selected, so that its handles stay too.
    Selection remaining;
    for (const Pick& pick : session.selection()) {
        if (pick.part != Part::Whole && pick.part != Part::Cargo && !involves(remaining, pick.id)) {
            remaining.push_back({pick.id});
        }
    }
    finish(session, translated("Delete"), removeSelection(session.scene(), session.selection()), std::move(remaining));
}

Clipping cutSelection(Session& session) {
    Clipping clipping = copyOf(session.scene(), session.selection());
    const std::vector<Id>& railway = clipping.tracks.empty() ? clipping.loose : clipping.tracks;
    std::set<Id> taken(railway.begin(), railway.end());
    taken.insert(clipping.offTrack.begin(), clipping.offTrack.end());
    Selection kept = session.selection();
    std::erase_if(kept, [](const Pick& pick) { return pick.part == Part::Cargo; });
    finish(session, translated("Cut"), removeSelection(session.scene(), clipping.carried).and_then([&](Scene scene) {
        return removeObjects(std::move(scene), taken);
    }),
           std::move(kept));
    return clipping;
}

void duplicateSelection(Session& session) {
    finishAdding(session, translated("Duplicate"), duplicate(session.scene(), session.selection()));
}

void pasteAt(Session& session, const Clipping& clipping, const Vec2& point, Id storey) {
    finishAdding(session, translated("Paste"), paste(session.scene(), clipping, point).map([&](Scene pasted) {
        return withNewPartsOn(std::move(pasted), session.scene().lastId, storey);
    }));
}

void selectAll(Session& session) {
    session.select(wholeYard(session.scene()));
}

void selectStorey(Session& session, Id storey) {
    Selection parts;
    for (const StationPart& part : stationPartsOf(session.scene())) {
        if (part.isOn(storey)) {
            parts.push_back({part.id});
        }
    }
    session.select(std::move(parts));
}

void flipSelection(Session& session) {
    Result<Scene> result = session.scene();
    const std::vector<Id> tracks = selectedIn(result->tracks, session.selection());
    Selection selection;
    for (const Id track : tracks) {
        result = reverseTrack(std::move(*result), track);
        selection.push_back({track});
    }
    for (const Pick& pick : session.selection()) {
        if (result && tracks.empty()) {
            const Cargo* load = cargoAt(*result, pick);
            result = load != nullptr ? changeCargo(*result, pick, turnedRound(*load))
                                     : flipEquipment(std::move(*result), pick.id);
            selection.push_back(pick);
        }
    }
    finish(session, tracks.empty() ? translated("Flip") : translated("Reverse track"), std::move(result),
           std::move(selection));
}

void reorderSelection(Session& session, int direction) {
    const std::vector<Id> vehicles = selectedIn(session.scene().vehicles, session.selection());
    finish(session, translated("Reorder vehicles"),
           vehicles.size() == 1 ? swapWithNeighbour(session.scene(), vehicles.front(), direction)
                                : fail("Select one vehicle"),
           session.selection());
}

double importGap(const Scene& scene, const Scene& imported) {
    constexpr double oneSite = 20e3;
    const Box3 ours = boundsOf(scene);
    const Box3 theirs = boundsOf(imported);
    const double gap = ours.isEmpty() || theirs.isEmpty() ? 0.0 : ours.exteriorDistance(theirs);
    return gap > oneSite ? gap : 0.0;
}

void importInto(Session& session, const Scene& imported) {
    Scene scene = session.scene();
    if (scene.coordinateSystem == CoordinateSystem{} && importGap(scene, imported) == 0.0) {
        scene.coordinateSystem = imported.coordinateSystem;
    }
    if (scene.attribution.find(imported.attribution) == std::string::npos) {
        scene.attribution += (scene.attribution.empty() ? "" : "; ") + imported.attribution;
    }
    Selection everything = wholeYard(imported);
    std::ranges::copy(addedTo(imported.meshes, Scene{}), std::back_inserter(everything));
    std::ranges::copy(addedTo(imported.storeys, Scene{}), std::back_inserter(everything));
    std::ranges::copy(addedTo(imported.groups, Scene{}), std::back_inserter(everything));
    std::ranges::copy(addedTo(imported.pictures, Scene{}), std::back_inserter(everything));
    std::ranges::copy(addedTo(imported.underlays, Scene{}), std::back_inserter(everything));
    for (const auto& layer : imported.layers) {
        if (std::ranges::none_of(scene.layers, [&layer](const auto& own) { return own->name == layer->name; })) {
            scene = addLayer(std::move(scene), layer->name);
        }
    }
    if (scene.loadingGauge == LoadingGauge{} && scene.clearanceRoutes.empty()) {
        scene.loadingGauge = imported.loadingGauge;
    }
    if (!hasCrowd(scene) && hasCrowd(imported)) {
        scene.crowdSettings = imported.crowdSettings;
    }
    finishAdding(session, translated("Import"), pasteInPlace(std::move(scene), copyOf(imported, everything)));
}

void setRules(Session& session, const RuleSet& rules) {
    Scene scene = session.scene();
    scene.rules = rules;
    session.commit(translated("Change rules"), std::move(scene), session.selection());
}

} // namespace yardwright
