#include "core/camera/ray.h"

#include "core/geometry/interval.h"

#include <limits>

namespace yardwright {

std::optional<double> distanceTo(const Ray& ray, const Box3& box) {
    Interval inside{0.0, std::numeric_limits<double>::infinity()};
    for (int axis = 0; axis < 3; ++axis) {
        const Interval slab{box.min()[axis] - ray.origin[axis], box.max()[axis] - ray.origin[axis]};
        if (const double pace = ray.direction[axis]; pace != 0.0) {
            inside = inside.within(Interval::between(slab.from / pace, slab.to / pace));
        } else if (!slab.contains(0.0)) {
            return std::nullopt;
        }
    }
    return inside.length() >= 0.0 && !box.isEmpty() ? std::optional(inside.from) : std::nullopt;
}

std::optional<double> distanceToPlane(const Ray& ray, const Vec3& point, const Vec3& normal) {
    const double distance = normal.dot(point - ray.origin) / normal.dot(ray.direction);
    return std::isfinite(distance) && distance >= 0.0 ? std::optional(distance) : std::nullopt;
}

std::optional<double> distanceToTriangle(const Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c) {
    const auto passesInside = [&ray](const Vec3& from, const Vec3& to) {
        return ray.direction.dot((from - ray.origin).cross(to - from)) <= 0.0;
    };
    const bool inside = passesInside(a, b) && passesInside(b, c) && passesInside(c, a);
    return inside ? distanceToPlane(ray, a, (b - a).cross(c - a)) : std::nullopt;
}

} // namespace yardwright
