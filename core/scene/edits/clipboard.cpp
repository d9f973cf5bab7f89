#include "core/scene/edits/clipboard.h"

#include "core/scene/bounds.h"
#include "core/scene/edits/names.h"
#include "core/scene/edits/standing_line.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/nearest.h"

#include <map>

namespace yardwright {
namespace {

Box3 boundsOf(const Scene& scene, const std::vector<Id>& objects) {
    Box3 box;
    for (const Id id : objects) {
        box.extend(boundsOf(scene, Pick{id}));
    }
    return box;
}

Result<Scene> pasteTracks(Scene scene, const Clipping& clipping, const Motion& motion) {
    Namer namer(scene);
    std::map<Id, Id> copies;
    const auto copy = [&](auto object, auto& table) {
        for (Id* reference : referenceSlots(object)) {
            *reference = copies.at(*reference);
        }
        const Id id = copies[object.id] = scene.newId();
        object.id = id;
        if constexpr (requires { object.name; }) {
            object.name = namer.like(object.name);
        }
        if constexpr (requires { object.plan; }) {
            object.plan = object.plan.moved(motion);
        }
        table.put(std::move(object));
    };
    const auto copied = [&clipping](Id track) { return std::ranges::binary_search(clipping.tracks, track); };
    forEachTable(
        [&](const auto& from, auto& to) {
            for (const auto& object : from) {
                const std::vector<Id> references = referencesOf(*object);
                if (references.empty() ? copied(object->id) : std::ranges::all_of(references, copied)) {
                    copy(*object, to);
                }
            }
        },
        clipping.source, scene);
    for (const Id original : clipping.tracks) {
        const Id track = copies.at(original);
        const Result<void> fits =
            validate(scene.tracks.at(track)).and_then([&] { return respaceVehicles(scene, track); });
        if (!fits) {
            return failure(fits);
        }
    }
    return scene;
}

Result<Scene> pasteEquipment(Scene scene, const Scene& source, Id id, const TrackPlace& place) {
    if (const auto original = source.turnouts.find(id)) {
        Turnout turnout{.type = original->type,
                        .parent = place.track,
                        .distance = place.distance,
                        .facing = original->facing,
                        .hand = original->hand};
        return nearestSeat(scene, turnout).and_then([&](double toe) {
            turnout.distance = toe;
            return insertTurnout(std::move(scene), turnout);
        });
    }
    Port port{place.track, place.distance < scene.tracks.at(place.track).length() / 2.0 ? Side::Start : Side::End};
    if (isConnected(scene, port) || bufferStopAt(scene, port)) {
        port.side = opposite(port.side);
    }
    return addBufferStop(std::move(scene), port);
}

Result<Scene> pasteLoose(const Scene& scene, const Clipping& clipping, const Vec2& point) {
    const std::optional<TrackPlace> place = nearestTrack(scene, point, std::numeric_limits<double>::infinity());
    if (!place) {
        return fail("There is no track to paste onto");
    }
    Result<Scene> result = scene;
    std::vector<Vehicle> vehicles;
    for (const Id id : clipping.loose) {
        if (const auto vehicle = clipping.source.vehicles.find(id)) {
            vehicles.push_back(*vehicle);
        } else if (result) {
            result = pasteEquipment(std::move(*result), clipping.source, id, *place);
        }
    }
    std::ranges::sort(vehicles, {}, [](const Vehicle& vehicle) { return std::pair(vehicle.track, vehicle.distance); });
    return result && !vehicles.empty() ? addVehicles(std::move(*result), vehicles, {place->track, place->distance})
                                       : result;
}

} // namespace

Clipping copyOf(const Scene& scene, const Selection& selection) {
    std::set<Id> tracks;
    for (const Pick& pick : selection) {
        if (scene.tracks.find(pick.id)) {
            tracks.insert(pick.id);
        }
    }
    Clipping clipping{scene, {tracks.begin(), tracks.end()}};
    for (const Pick& pick : selection) {
        if (tracks.empty() && contains(scene, pick.id) && !scene.joints.find(pick.id)) {
            clipping.loose.push_back(pick.id);
        }
    }
    return clipping;
}

Result<Scene> paste(Scene scene, const Clipping& clipping, const Vec2& point) {
    if (clipping.empty()) {
        return fail("Nothing has been copied");
    }
    if (clipping.tracks.empty()) {
        return pasteLoose(scene, clipping, point);
    }
    const Vec2 middle = boundsOf(clipping.source, clipping.tracks).center().head<2>();
    return pasteTracks(std::move(scene), clipping, Motion::shift(point - middle));
}

Result<Scene> pasteInPlace(Scene scene, const Clipping& clipping) {
    return pasteTracks(std::move(scene), clipping, {});
}

Result<Scene> duplicate(const Scene& scene, const Selection& selection) {
    const Clipping clipping = copyOf(scene, selection);
    if (clipping.empty()) {
        return fail("Select a track, turnout, buffer stop or vehicle first");
    }
    if (clipping.tracks.empty()) {
        // Just past the middle of the last vehicle puts the copies behind it.
        Vec2 point = boundsOf(scene, Pick{clipping.loose.back()}).center().head<2>();
        double furthest = -1.0;
        for (const Id id : clipping.loose) {
            if (const auto vehicle = scene.vehicles.find(id); vehicle && vehicle->distance > furthest) {
                furthest = vehicle->distance;
                point = scene.tracks.at(vehicle->track).plan.poseAt(furthest + 0.1).point;
            }
        }
        return paste(scene, clipping, point);
    }
    // The copy goes to the left of the first track, by the breadth of all of them and one track spacing.
    constexpr double spacing = 4.5;
    const Track& first = scene.tracks.at(clipping.tracks.front());
    const Pose axis = first.plan.poseAt(first.length() / 2.0);
    Box2 spread;
    for (const Id id : clipping.tracks) {
        const Alignment& plan = scene.tracks.at(id).plan;
        for (const double distance : plan.sampleDistances(0.1)) {
            spread.extend(axis.local(plan.poseAt(distance).point));
        }
    }
    const Vec2 offset = (spread.sizes().y() + spacing) * leftOf(directionOf(axis.heading));
    return paste(scene, clipping, boundsOf(scene, clipping.tracks).center().head<2>() + offset);
}

} // namespace yardwright
