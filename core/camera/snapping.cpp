#include "core/camera/snapping.h"

#include "core/scene/nearest.h"
#include "core/scene/network.h"

namespace yardwright {
namespace {

constexpr double endPixels = 10.0;
constexpr double linePixels = 5.0;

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
    return Snap{outwardPose(scene.tracks.at(port->track), port->side).point, SnapKind::End, port};
}

std::optional<Snap> onDirection(const Scene& scene, const Pointer& pointer, const Vec2& from) {
    constexpr double neighbourPixels = 80.0;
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

double gridStep(double metresPerPixel) {
    constexpr double leastPixels = 24.0;
    return roundStep(leastPixels * metresPerPixel);
}

Snap snap(const Scene& scene, const Pointer& pointer, const SnapContext& context) {
    if (pointer.control) {
        return {pointer.at};
    }
    std::optional<Snap> found = onEnd(scene, pointer, context);
    if (!found && context.from && context.tangent) {
        found = onRay(pointer, {*context.from, *context.tangent}, SnapKind::Tangent);
    }
    if (!found && context.from) {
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
