#pragma once

#include "core/spheres/duty.h"
#include "core/spheres/sphere_tree.h"

#include <span>
#include <stop_token>

namespace yardwright {

/// Grows spheres until the level's cover is proven, given that of the levels above. A grown sphere holds all that it
/// held before: one that rests on the floor rises as it grows. Ancestors grow only where that costs far less.
/// `usefulRadii` is empty, or says for each sphere of the level beyond what radius it should rather leave a gap to
/// others.
Result<void> growToCover(const Duty& duty, SphereTree& tree, std::size_t level, const std::stop_token& stop,
                         std::span<const double> usefulRadii = {});

/// Grows only ancestors, for those of the points that they miss narrowly and that the level's own spheres could reach
/// only at a far greater cost.
void growAncestorsFor(const Duty& duty, SphereTree& tree, std::size_t level, std::span<const Vec3> points);

} // namespace yardwright
