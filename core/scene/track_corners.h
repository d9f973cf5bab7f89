#pragma once

#include "core/scene/scene.h"
#include "core/track/held_ends.h"

namespace yardwright {

/// The corners of the part of a track that its turnouts leave free, with extents along the whole track.
/// A branch that ends at its heel has two, on each other.
Corners cornersOf(const Scene& scene, const Track& track);

/// The same for a part that is given.
Corners cornersOf(const Track& track, const Interval& free);

/// The ends of that part which meet a joint or a turnout's heel.
HeldEnds heldEndsOf(const Scene& scene, const Track& track);

} // namespace yardwright
