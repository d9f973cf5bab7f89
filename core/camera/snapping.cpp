#include "core/camera/snapping.h"

#include "core/camera/site_picking.h"
#include "core/scene/nearest.h"
#include "core/scene/network.h"

namespace yardwright {
namespace {

constexpr double endPixels = 10.0;
constexpr double linePixels = 5.0;
constexpr double neighbourPixels = 80.0;

std::optional<Snap> onRay(const Pointer& pointer, const Pose& ray, SnapKind kind) {
    const Vec2 local = ray.local(pointer.at);
    const double length = roundTo(local.x(), roundStep(pointer.pixel.x()));
    if (length <= 0.0 || std::abs(local.y()) > linePixels * pointer.pixel.x()) {
        return std::nullopt;
    }
    return Snap{ray.ahead(length), kind, std::nullopt, ray.point};
}

std::optional<Snap> onEnd(const Scene& scene, const Pointer& pointer, const SnapContext& context) {
    const std::optional<Port> port =
        nearestPort(scene, pointer.at, endPixels * pointer.pixel.x(), {.ignored = context.ignored});
    if (!context.toEnds || !port) {
        return std::nullopt;
    }
    // An end that faces away is a neighbour's, beside which a siding ends, and none to join.
    const Pose end = outwardPose(scene.tracks.at(port->track), port->side);
    if (context.from && end.local(*context.from).x() <= 0.0) {
        return std::nullopt;
    }
    return Snap{end.point, SnapKind::End, port};
}

std::optional<Snap> onDirection(const Scene& scene, const Pointer& pointer, const Vec2& from) {
    const double heading = headingOf(pointer.at - from);
    if (const auto place = nearestTrack(scene, pointer.at, neighbourPixels * pointer.pixel.x())) {
        const Alignment& plan = scene.tracks.at(place->track).plan;
        const double along = plan.poseAt(place->distance).heading;
        const Pose ray{from, std::cos(along - heading) > 0.0 ? along : along + pi};
        if (auto parallel = onRay(pointer, ray, SnapKind::Parallel);
            parallel && plan.curvatureAt(place->distance) == 0.0) {
            return parallel;
        }
    }
    constexpr double angleStep = pi / 12.0;
    return onRay(pointer, {from, angleStep * std::round(heading / angleStep)}, SnapKind::Angle);
}

std::optional<Snap> onOpenTangent(const Scene& scene, const Pointer& pointer, const SnapContext& context) {
    constexpr double tangentPixels = 250.0;
    const std::optional<Port> port =
        nearestPort(scene, pointer.at, tangentPixels * pointer.pixel.x(), {.ignored = context.ignored});
    if (!port || bufferStopAt(scene, *port)) {
        return std::nullopt;
    }
    return onRay(pointer, outwardPose(scene.tracks.at(port->track), port->side), SnapKind::Tangent);
}

} // namespace

std::optional<Vec2> ParallelRun::corner(const Pose& from, double radius) const {
    const double turn = wrapAngle(from.heading - beside.heading);
    if (std::abs(turn) < 0.01 || std::abs(turn) > pi / 4.0) {
        return std::nullopt;
    }
    const double lead = (offset - beside.local(from.point).y()) / std::sin(turn);
    const double tangent = radius * std::tan(std::abs(turn) / 2.0) - 1e-6;
    const Vec2 point = from.ahead(lead);
    return lead >= tangent && -beside.local(point).x() >= tangent ? std::optional(point) : std::nullopt;
}

std::optional<ParallelRun> parallelRun(const Scene& scene, const Pointer& pointer, const Port& from) {
    Scene others = scene;
    others.tracks.erase(from.track);
    const std::optional<TrackPlace> place = nearestTrack(others, pointer.at, neighbourPixels * pointer.pixel.x());
    if (pointer.control || !place || scene.tracks.at(place->track).plan.curvatureAt(place->distance) != 0.0) {
        return std::nullopt;
    }
    Pose beside = scene.tracks.at(place->track).plan.poseAt(place->distance);
    if (std::cos(beside.heading - outwardPose(scene.tracks.at(from.track), from.side).heading) < 0.0) {
        beside = beside.turnedRound();
    }
    // Level with the neighbour's end if the pointer is near that, and at a multiple of the usual spacing if near one.
    constexpr double usualSpacing = 4.5;
    const Vec2 local = beside.local(pointer.at);
    beside.point = beside.ahead(std::abs(local.x()) < linePixels * pointer.pixel.x() ? 0.0 : local.x());
    const double spacing = std::max(std::abs(local.y()), usualSpacing);
    const double usual = roundTo(spacing, usualSpacing);
    const double rounded = std::abs(usual - spacing) < linePixels * pointer.pixel.x() ? usual : roundTo(spacing, 0.1);
    return ParallelRun{beside, std::copysign(rounded, local.y()), place->track};
}

double gridStep(double metresPerPixel) {
    constexpr double leastPixels = 24.0;
    return roundStep(leastPixels * metresPerPixel);
}

Snap snap(const Scene& scene, const Pointer& pointer, const SnapContext& context) {
    if (pointer.control) {
        return {pointer.at};
    }
    std::optional<Snap> found = onEnd(scene, pointer, context);
    const std::optional<Snap> underlay = found ? std::nullopt : snapToUnderlays(scene, pointer);
    if (underlay && underlay->kind == SnapKind::Corner) {
        return *underlay;
    }
    if (!found && context.from && context.tangent) {
        found = onRay(pointer, {*context.from, *context.tangent}, SnapKind::Tangent);
    }
    found = found ? found : underlay;
    // Track curves away from a given tangent, so the straight after that curve does not aim from its start.
    if (!found && context.from && !context.curvesAway) {
        found = onDirection(scene, pointer, *context.from);
    }
    if (!found) {
        found = onOpenTangent(scene, pointer, context);
    }
    const double step = gridStep(pointer.pixel.x());
    const Vec2 node(roundTo(pointer.at.x(), step), roundTo(pointer.at.y(), step));
    return found.value_or(pointer.pixelsTo(node) <= linePixels ? Snap{node, SnapKind::Grid} : Snap{pointer.at});
}

} // namespace yardwright
