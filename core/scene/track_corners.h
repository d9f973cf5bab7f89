#pragma once

#include "core/scene/scene.h"
#include "core/track/held_ends.h"

namespace yardwright {

/// The corners of the part of a track that its turnouts leave free, with extents along the whole track.
/// A branch that ends at its heel has two, on each other.
Corners cornersOf(const Scene& scene, const Track& track);

/// The ends of that part which meet a joint or a turnout's heel.
HeldEnds heldEndsOf(const Scene& scene, const Track& track);

/// The index of the corner whose curve holds the distance, or lies nearest to it.
std::size_t cornerNear(const Corners& corners, double distance);

} // namespace yardwright
