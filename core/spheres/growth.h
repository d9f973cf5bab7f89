#pragma once

#include "core/spheres/duty.h"
#include "core/spheres/sphere_tree.h"

#include <stop_token>

namespace yardwright {

/// Grows spheres until the level's cover is proven, given that of the levels above. A grown sphere holds all that it
/// held before: one that rests on the floor rises as it grows. Ancestors grow only where nothing else will do.
Result<void> growToCover(const Duty& duty, SphereTree& tree, std::size_t level, const std::stop_token& stop);

} // namespace yardwright
