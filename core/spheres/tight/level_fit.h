#pragma once

#include "core/spheres/duty.h"
#include "core/spheres/fit.h"
#include "core/spheres/tight/distance_field.h"

namespace yardwright::tight {

struct LevelOrder {
    std::size_t branch = 0; ///< Children of each parent, pinned ones included.
    std::vector<Sphere> pinned;
    int seed = 0;
};

/// The level below the tree's last, whose cover is proven. It covers all but slivers, which `growToCover` closes.
/// If the run is stopped, the result means nothing.
SphereLevel fitLevel(const Duty& duty, const SphereTree& above, const LevelOrder& order, DistanceField& field,
                     const FitRun& run);

} // namespace yardwright::tight
