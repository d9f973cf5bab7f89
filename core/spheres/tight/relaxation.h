#pragma once

#include "core/base/random.h"
#include "core/spheres/tight/layout.h"

namespace yardwright::tight {

/// A softness at which spheres readily trade work.
inline constexpr double looseSoftness = 0.15;

/// Softness is the width over which gaps and protrusions near the worst still count, as a share of the protrusion.
struct Schedule {
    int steps = 20;
    double firstSoftness = looseSoftness;
    double lastSoftness = looseSoftness;
    double damping = 0.02; ///< Holds spheres back from sliding where nothing pulls or pushes them.
};

/// Moves and resizes all spheres at once. Points that are barely covered pull each outwards, and the parts of it that
/// stick out push it in; a step is Newton's towards the balance of the two.
void relax(const Arena& arena, Layout& layout, const Schedule& schedule, Random& random);

} // namespace yardwright::tight
