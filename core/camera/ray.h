#pragma once

#include "core/geometry/vectors.h"

#include <optional>

namespace yardwright {

struct Ray {
    Vec3 origin = Vec3::Zero();
    Vec3 direction = Vec3::UnitX(); ///< Of length 1.

    [[nodiscard]] Vec3 at(double distance) const { return origin + distance * direction; }
};

/// How far along the ray it enters the box: 0 from inside, nothing if it misses.
std::optional<double> distanceTo(const Ray& ray, const Box3& box);

/// How far along the ray it meets a plane, from either side.
std::optional<double> distanceToPlane(const Ray& ray, const Vec3& point, const Vec3& normal);

/// How far along the ray it meets a triangle that is anticlockwise as the ray sees it.
std::optional<double> distanceToTriangle(const Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c);

} // namespace yardwright
