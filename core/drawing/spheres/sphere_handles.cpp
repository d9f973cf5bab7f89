#include "core/drawing/spheres/sphere_handles.h"

namespace yardwright {
namespace {

// In pixels.
constexpr double arrowLength = 64.0;
constexpr double shortestArrow = 18.0;
constexpr double knobReach = 8.0;
constexpr double lineReach = 5.0;

double distanceToLine(const Vec2& pixel, const Vec2& from, const Vec2& to) {
    const Vec2 along = to - from;
    const double share = along.isZero() ? 0.0 : std::clamp(along.dot(pixel - from) / along.squaredNorm(), 0.0, 1.0);
    return (from + share * along - pixel).norm();
}

/// The higher, the better a point of the outline suits the knob: in view, away from the arrows, and to the right.
double meritOf(const Vec2& point, const SphereHandles& handles, const OrbitCamera& camera) {
    double room = 3.0 * knobReach;
    for (const std::optional<Vec2>& tip : handles.tips) {
        room = tip ? std::min(room, distanceToLine(point, handles.centre, *tip)) : room;
    }
    const Box2 view(Vec2::Constant(knobReach), camera.size() - Vec2::Constant(knobReach));
    return room + (point - handles.centre).normalized().x() - view.exteriorDistance(point);
}

} // namespace

std::optional<Grip> SphereHandles::gripAt(const Vec2& pixel) const {
    if ((pixel - knob).norm() <= knobReach) {
        return Grip::Radius;
    }
    if ((pixel - centre).norm() <= knobReach) {
        return Grip::Body;
    }
    for (std::size_t axis = 0; axis < tips.size(); ++axis) {
        if (tips.at(axis) && distanceToLine(pixel, centre, *tips.at(axis)) <= lineReach + 1.0) {
            return static_cast<Grip>(axis);
        }
    }
    int sides = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2& next = outline[(i + 1) % outline.size()];
        if (distanceToLine(pixel, outline[i], next) <= lineReach) {
            return Grip::Radius;
        }
        sides += cross(next - outline[i], pixel - outline[i]) > 0.0 ? 1 : -1;
    }
    return std::abs(sides) == std::ssize(outline) ? std::optional(Grip::Body) : std::nullopt;
}

std::vector<Vec2> outlineOf(const Sphere& sphere, const Staging& staging, const OrbitCamera& camera) {
    constexpr int corners = 72;
    const Vec3 toCentre = staging.toStage(sphere.centre) - camera.eye();
    const double radius = sphere.radius * staging.scale();
    // The lines of sight touch the sphere in a smaller circle, nearer the eye.
    const double shrink = 1.0 - radius * radius / toCentre.squaredNorm();
    if (!(shrink > 0.0)) {
        return {};
    }
    const Vec3 first = radius * std::sqrt(shrink) * toCentre.unitOrthogonal();
    const Vec3 second = toCentre.normalized().cross(first);
    std::vector<Vec2> outline;
    for (int corner = 0; corner < corners; ++corner) {
        const Vec2 way = directionOf(2.0 * pi * corner / corners);
        const auto pixel = camera.toScreen(camera.eye() + shrink * toCentre + way.x() * first + way.y() * second);
        if (!pixel) {
            return {};
        }
        outline.push_back(*pixel);
    }
    return outline;
}

std::optional<SphereHandles> handlesOf(const SphereScene& scene, const OrbitCamera& camera) {
    if (scene.selected.empty()) {
        return std::nullopt;
    }
    const Staging staging = scene.staging();
    const Sphere& sphere = scene.spheres()[scene.selected.back()].sphere;
    const Vec3 centre = staging.toStage(sphere.centre);
    SphereHandles handles{.outline = outlineOf(sphere, staging, camera)};
    if (handles.outline.empty()) {
        return std::nullopt;
    }
    handles.centre = camera.toScreen(centre).value();
    const double length = arrowLength * camera.axes().row(2).dot(centre - camera.eye()) / camera.focalLength();
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<Vec2> tip = camera.toScreen(centre + length * staging.axes().col(axis));
        if (tip && (*tip - handles.centre).norm() >= shortestArrow) {
            handles.tips.at(static_cast<std::size_t>(axis)) = tip;
        }
    }
    handles.knob = std::ranges::max(handles.outline, {}, [&](const Vec2& at) { return meritOf(at, handles, camera); });
    return handles;
}

} // namespace yardwright
