#include "core/scene/edits/clearance_edits.h"

#include "core/scene/edits/names.h"

namespace yardwright {
namespace {

void moveEndsOn(Scene& draft, Id track, const std::function<TrackSpot(const TrackSpot&)>& move) {
    for (const auto& old : draft.clearanceRoutes.referringTo(track)) {
        ClearanceRoute route = *old;
        for (TrackSpot* end : {&route.from, &route.to}) {
            *end = end->track == track ? move(*end) : *end;
        }
        draft.clearanceRoutes.put(std::move(route));
    }
}

} // namespace

TrackSpot withinTrack(const Scene& scene, const TrackSpot& end) {
    return {end.track, std::clamp(end.distance, 0.0, scene.tracks.at(end.track).length())};
}

Result<Scene> addClearanceRoute(Scene scene, ClearanceRoute route) {
    route.name = Namer(scene).like(route.name.empty() ? translated("Clearance 1") : route.name);
    route.id = scene.newId();
    return changeClearanceRoute(std::move(scene), route);
}

Result<Scene> changeClearanceRoute(Scene scene, const ClearanceRoute& route) {
    if (!scene.vehicles.find(route.vehicle) || !scene.tracks.find(route.from.track) ||
        !scene.tracks.find(route.to.track)) {
        return fail("The route's vehicle or one of its tracks is no longer in the scene");
    }
    return validateFields(route).map([&] {
        ClearanceRoute kept = route;
        kept.from = withinTrack(scene, route.from);
        kept.to = withinTrack(scene, route.to);
        scene.clearanceRoutes.put(std::move(kept));
        return std::move(scene);
    });
}

void remapRouteEnds(Scene& draft, Id track, const std::function<double(double)>& map) {
    moveEndsOn(draft, track, [&](const TrackSpot& end) { return withinTrack(draft, {track, map(end.distance)}); });
}

void handOverRouteEnds(Scene& draft, Id track, double from, const Continuation& to) {
    moveEndsOn(draft, track, [&](const TrackSpot& end) {
        return from > 0.0 && end.distance < from ? end : TrackSpot{to.track, std::max(to.toTheirs(end.distance), 0.0)};
    });
}

} // namespace yardwright
