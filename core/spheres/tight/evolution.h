#pragma once

#include "core/spheres/tight/seeding.h"

namespace yardwright::tight {

/// The best of many tries, which a level of few spheres can afford and needs, as it has poor local optima. Where
/// another level follows, with so many children to a sphere, layouts that would share its work unevenly lose.
Layout evolved(const Arena& arena, const Families& families, std::size_t nextBranch, Random& random);

} // namespace yardwright::tight
