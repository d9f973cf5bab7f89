#pragma once

#include "core/spheres/sphere_tree.h"

#include <span>

namespace yardwright {

/// The smallest sphere that holds the points, of which there must be at least one.
Sphere smallestSphere(std::span<const Vec3> points);

} // namespace yardwright
