#pragma once

#include "core/spheres/tight/relaxation.h"

namespace yardwright::tight {

/// A first layout: each parent's share of the targets is clustered into as many spheres as it has room for.
Layout seeded(const Arena& arena, const SphereLevel& parents, std::span<const std::size_t> room, Random& random);

/// Takes a sphere from where it is, and splits a sibling in two with it.
void relocate(const Arena& arena, Layout& layout, std::size_t mover, std::size_t sibling, Random& random);

/// In each family, moves the least burdened spheres into the most burdened, where those bear `ratio` times as much.
void rebalance(const Arena& arena, Layout& layout, double ratio, Random& random);

} // namespace yardwright::tight
