#pragma once

#include "core/base/random.h"
#include "core/spheres/tight/layout.h"

// Relaxing moves spheres only a little way. These take one from where it is of little use, and split a burdened
// sibling in two with it.
namespace yardwright::tight {

/// Does so in every family where that looks worth while.
void rebalance(const Arena& arena, Layout& layout, Random& random);

/// Does so once, on the off chance.
void relocateAtRandom(const Arena& arena, Layout& layout, Random& random);

} // namespace yardwright::tight
