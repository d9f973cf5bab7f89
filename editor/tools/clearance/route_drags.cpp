#include "editor/tools/clearance/route_drags.h"

#include "core/gauging/route_leg.h"
#include "core/scene/edits/clearance_edits.h"
#include "editor/tools/along_track_tool.h"

namespace yardwright {
namespace {

Vec2 placeOf(const Scene& scene, const TrackSpot& end) {
    return scene.tracks.at(end.track).plan.poseAt(withinTrack(scene, end).distance).point;
}

} // namespace

Result<TrackSpot> routeEndNear(const Scene& scene, const Pointer& pointer, Feedback& feedback) {
    const std::optional<TrackPlace> place = nearestTrack(scene, pointer.at, std::max(30.0 * pointer.pixel.x(), 5.0));
    if (!place) {
        return fail("There is no track there");
    }
    const double distance =
        feedback.readout.measure(translated("At"), Unit::Metres, roundedDistance(place->distance, pointer));
    feedback.readout.note(nameOf(scene, place->track));
    const TrackSpot end = withinTrack(scene, {place->track, distance});
    feedback.overlay.marks.push_back({placeOf(scene, end), MarkShape::Circle, Ink::Guide});
    return end;
}

Result<void> describeRoute(const Scene& scene, const TrackGraph& graph, const ClearanceRoute& route,
                           Feedback& feedback) {
    return legsOf(scene, graph, route).map([&feedback](const std::vector<RouteLeg>& legs) {
        const std::size_t reversals = legs.size() - 1;
        feedback.readout.note(reversals == 1 ? translated("{:.1f} m, 1 reversal", legs.back().travel.to)
                                             : translated("{:.1f} m, {} reversals", legs.back().travel.to, reversals));
    });
}

std::vector<Handle> routeHandlesOf(const Scene& scene, const Selection& selection) {
    constexpr double alwaysShown = 1e6;
    std::vector<Handle> handles;
    for (const Id id : selectedIn(scene.clearanceRoutes, selection)) {
        for (const TrackSpot& end : {scene.clearanceRoutes.at(id).from, scene.clearanceRoutes.at(id).to}) {
            handles.push_back({HandleKind::Corner, {id}, placeOf(scene, end), alwaysShown});
        }
    }
    return handles;
}

Proposal dragRouteEnd(const Drag& drag, ClearanceRoute route) {
    const auto away = [&drag](const TrackSpot& end) { return (placeOf(drag.scene, end) - drag.from).norm(); };
    TrackSpot& moved = away(route.from) < away(route.to) ? route.from : route.to;
    return {translated("Move end of route"), routeEndNear(drag.scene, drag.to, drag.feedback)
                                                 .and_then([&](const TrackSpot& end) {
                                                     moved = end;
                                                     return describeRoute(drag.scene, graphOf(drag.scene), route,
                                                                          drag.feedback);
                                                 })
                                                 .and_then([&] { return changeClearanceRoute(drag.scene, route); })};
}

} // namespace yardwright
