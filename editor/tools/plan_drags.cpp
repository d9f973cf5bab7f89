#include "editor/tools/plan_drags.h"

#include "core/drawing/plan_drawing.h"
#include "core/scene/edits/corner_edits.h"
#include "core/scene/edits/fixture_edits.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/moving.h"
#include "core/scene/edits/replan.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/network.h"
#include "core/scene/site_shapes.h"
#include "core/trains/packing.h"
#include "editor/tools/clearance/route_drags.h"
#include "editor/tools/placing_tools.h"
#include "editor/tools/site/site_drags.h"

namespace yardwright {
namespace {

/// Selects the corner that an edit has left nearest to a point; its number may have changed.
Proposal withCornerAt(std::string step, Result<Scene> result, Id track, const Vec2& point, Feedback& feedback) {
    if (!result) {
        return {std::move(step), std::move(result)};
    }
    const Corners corners = cornersOf(*result, result->tracks.at(track));
    const auto corner =
        std::ranges::min_element(corners, {}, [&](const Corner& each) { return (each.point - point).norm(); });
    if (!corner->bend.empty()) {
        feedback.readout.note(translated("Radius {}", formatQuantity(specOf(corner->bend).radius, Unit::Metres)));
    }
    return {std::move(step), std::move(result),
            Selection{{track, Part::Corner, static_cast<std::size_t>(corner - corners.begin())}}};
}

Proposal dragCorner(const Drag& drag, const Handle& handle) {
    const Track& track = drag.scene.tracks.at(handle.corner.id);
    const Corners corners = cornersOf(drag.scene, track);
    const std::size_t index = handle.corner.index;
    const bool moves = handle.kind == HandleKind::Corner;
    const Vec2 anchor = corners[index == 0 ? 1 : index - 1].point;
    SnapContext context{.from = anchor, .toEnds = moves && (index == 0 || index + 1 == corners.size())};
    const Side side = index == 0 ? Side::Start : Side::End;
    if (moves) {
        context.tangent = context.toEnds ? outwardPose(track, side).heading : headingOf(handle.at - anchor);
        context.ignored = Port{track.id, side};
    }
    const Snap snapped = snap(drag.scene, drag.to, context);
    Readout& readout = drag.feedback.readout;
    const double length = readout.measure(translated("Length"), Unit::Metres, (snapped.point - anchor).norm());
    const Vec2 point =
        Pose{anchor, readout.measure(translated("Angle"), Unit::Degrees, headingOf(snapped.point - anchor))}.ahead(
            length);
    if (!readout.hasTyped()) {
        drag.feedback.show(snapped);
    }
    if (snapped.port && !readout.hasTyped()) {
        return {translated("Join tracks"),
                joinTracks(drag.scene, {track.id, side}, *snapped.port, {}, usualCurve(drag.scene, track)),
                Selection{{track.id}}};
    }
    return moves ? withCornerAt(translated("Move corner"), moveCorner(drag.scene, track.id, index, point), track.id,
                                point, drag.feedback)
                 : withCornerAt(translated("Add corner"), insertCorner(drag.scene, track.id, index, point), track.id,
                                point, drag.feedback);
}

Proposal dragRadius(const Drag& drag, const Handle& handle) {
    const Corner corner = cornersOf(drag.scene, drag.scene.tracks.at(handle.corner.id))[handle.corner.index];
    CurveSpec curve = specOf(corner.bend);
    const double outward = -Pose{handle.at, corner.bend.front().start.heading}.local(drag.to.at).x();
    const double radius = std::max(curve.radius + outward / std::tan(std::abs(turnOf(corner.bend)) / 2.0), 10.0);
    curve.radius = drag.feedback.readout.measure(translated("Radius"), Unit::Metres,
                                                 drag.to.control ? radius : roundTo(radius, 10.0));
    return {translated("Set radius"), setCornerCurve(drag.scene, handle.corner.id, handle.corner.index, curve)};
}

Proposal dragVehicles(const Drag& drag, const Vehicle& grabbed) {
    const std::vector<Id> ids = selectedIn(drag.scene.vehicles, drag.selection);
    std::vector<Vehicle> group = vehiclesOn(drag.scene, grabbed.track);
    std::erase_if(group, [&](const Vehicle& vehicle) { return std::ranges::count(ids, vehicle.id) == 0; });
    const Alignment& plan = drag.scene.tracks.at(grabbed.track).plan;
    const Projection grip = plan.project(drag.from);
    // Its own track keeps a vehicle until another is clearly nearer, so that sliding through a turnout stays on it.
    const Projection own = plan.project(drag.to.at);
    const TrackPlace place = nearestTrack(drag.scene, drag.to.at, std::abs(own.offset) - 0.5)
                                 .value_or(TrackPlace{grabbed.track, own.distance});
    const double turn =
        drag.scene.tracks.at(place.track).plan.poseAt(place.distance).heading - plan.poseAt(grip.distance).heading;
    const double sign = place.track != grabbed.track && std::cos(turn) < 0.0 ? -1.0 : 1.0;
    const double middle = roundedDistance(place.distance + sign * (extentOf(group).middle() - grip.distance), drag.to);
    Placement placement{place.track, drag.feedback.readout.measure(translated("Middle at"), Unit::Metres, middle)};
    placement.snap = drag.feedback.readout.hasTyped() ? 0.0 : couplingSnap(drag.to);
    drag.feedback.readout.note(nameOf(drag.scene, place.track));
    std::vector<Id> grabbedFirst = ids;
    std::iter_swap(grabbedFirst.begin(), std::ranges::find(grabbedFirst, grabbed.id));
    return {translated("Move vehicles"), moveVehicles(drag.scene, grabbedFirst, placement)};
}

Proposal dragTurnout(const Drag& drag, Turnout turnout) {
    const Alignment& plan = drag.scene.tracks.at(turnout.parent).plan;
    turnout.distance = roundedDistance(
        turnout.distance + plan.project(drag.to.at).distance - plan.project(drag.from).distance, drag.to);
    turnout.distance = drag.feedback.readout.measure(translated("Toe at"), Unit::Metres,
                                                     nearestSeat(drag.scene, turnout).value_or(turnout.distance));
    return {translated("Move turnout"), changeTurnout(drag.scene, turnout)};
}

Proposal dragRetarder(const Drag& drag, Retarder retarder) {
    const Alignment& plan = drag.scene.tracks.at(retarder.track).plan;
    const double moved = retarder.distance + plan.project(drag.to.at).distance - plan.project(drag.from).distance;
    retarder.distance =
        drag.feedback.readout.measure(translated("Middle at"), Unit::Metres, roundedDistance(moved, drag.to));
    return {translated("Move retarder"), placeRetarder(drag.scene, retarder)};
}

Proposal dragBufferStop(const Drag& drag, BufferStop stop) {
    const std::optional<Port> port = nearestPort(drag.scene, drag.to.at, 40.0 * drag.to.pixel.x());
    if (!port || (port != stop.port && bufferStopAt(drag.scene, *port))) {
        return {"", fail("Drop the buffer stop on the open end of a track")};
    }
    Scene moved = drag.scene;
    stop.port = *port;
    moved.bufferStops.put(stop);
    return {translated("Move buffer stop"), moved};
}

Proposal dragSelection(const Drag& drag) {
    const std::set<Id> tracks = tracksUnder(drag.scene, drag.selection);
    const Vec2 offset = drag.to.at - drag.from;
    const double east =
        drag.feedback.readout.measure(translated("East by"), Unit::Metres, roundedDistance(offset.x(), drag.to));
    const double north =
        drag.feedback.readout.measure(translated("North by"), Unit::Metres, roundedDistance(offset.y(), drag.to));
    Result<Scene> moved = moveSelection(drag.scene, drag.selection, Motion::shift({east, north}));
    if (const std::set<Id> all = connectedTo(drag.scene, tracks); moved && all.size() > tracks.size()) {
        drag.feedback.readout.note(translated("Moves all {} connected tracks", all.size()));
        for (const Id id : all) {
            drawHighlight(*moved, {id}, 0.3, drag.feedback.overlay);
        }
    }
    const bool scenery = !selectedIn(drag.scene.scenery, drag.selection).empty();
    return {!tracks.empty() ? translated("Move track")
            : scenery       ? translated("Move scenery")
                            : translated("Move"),
            std::move(moved)};
}

} // namespace

Proposal dragHandle(const Drag& drag, const Handle& handle) {
    if (const auto route = drag.scene.clearanceRoutes.find(handle.corner.id)) {
        return dragRouteEnd(drag, *route);
    }
    if (isOnSite(drag.scene, handle.corner.id)) {
        return dragSiteHandle(drag, handle);
    }
    return handle.kind == HandleKind::Radius ? dragRadius(drag, handle) : dragCorner(drag, handle);
}

Proposal dragObject(const Drag& drag, Id grabbed) {
    if (std::optional<Proposal> words = dragWords(drag, grabbed)) {
        return std::move(*words);
    }
    if (const auto route = drag.scene.clearanceRoutes.find(grabbed)) {
        return dragRouteEnd(drag, *route);
    }
    const auto standsFree = [&drag](Id id) { return drag.scene.scenery.find(id) || isOnSite(drag.scene, id); };
    if (standsFree(grabbed) && selectedIn(drag.scene.tracks, drag.selection).empty()) {
        // A wagon that a box has caught as well must not take its whole yard along.
        Selection alone = drag.selection;
        std::erase_if(alone, [&](const Pick& pick) { return !standsFree(pick.id); });
        return dragSelection({drag.scene, alone, drag.from, drag.to, drag.feedback});
    }
    if (!selectedIn(drag.scene.tracks, drag.selection).empty()) {
        return dragSelection(drag);
    }
    if (const auto vehicle = drag.scene.vehicles.find(grabbed)) {
        return dragVehicles(drag, *vehicle);
    }
    if (const auto turnout = drag.scene.turnouts.find(grabbed)) {
        return dragTurnout(drag, *turnout);
    }
    if (const auto retarder = drag.scene.retarders.find(grabbed)) {
        return dragRetarder(drag, *retarder);
    }
    const auto stop = drag.scene.bufferStops.find(grabbed);
    return stop ? dragBufferStop(drag, *stop) : dragSelection(drag);
}

} // namespace yardwright
