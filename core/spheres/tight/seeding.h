#pragma once

#include "core/base/random.h"
#include "core/spheres/tight/layout.h"

namespace yardwright::tight {

struct Families {
    std::vector<Sphere> parents;
    std::vector<std::size_t> room; ///< For movers, under each parent.
};

/// A first layout: each parent's share of the targets is cut into as many clusters as it has room for.
Layout seeded(const Arena& arena, const Families& families, Random& random);

} // namespace yardwright::tight
