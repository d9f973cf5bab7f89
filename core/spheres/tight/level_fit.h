#pragma once

#include "core/spheres/duty.h"
#include "core/spheres/fit.h"
#include "core/spheres/tight/distance_field.h"

namespace yardwright::tight {

struct LevelOrder {
    std::size_t branch = 0; ///< Children of each parent, pinned ones included.
    std::vector<Sphere> pinned;
    int seed = 0;
    std::size_t nextBranch = 0; ///< 0 if no level is to follow.
};

/// Adds a level to a tree whose cover is proven, and may grow its spheres by a hair. The new level covers all but
/// slivers, which `growToCover` closes. If the run is stopped, the result means nothing.
SphereTree withFittedLevel(const Duty& duty, const SphereTree& above, const LevelOrder& order, DistanceField& field,
                           const FitRun& run);

} // namespace yardwright::tight
