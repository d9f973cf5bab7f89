#pragma once

#include "core/scene/selection.h"

namespace yardwright {

/// The box round a track's centre line, a vehicle's body or scenery, or the place of anything else. Empty if the pick
/// is gone, or has no place in the yard, as a mesh and a fit have none.
Box3 boundsOf(const Scene& scene, const Pick& pick);
Box3 boundsOf(const Scene& scene, const Selection& selection);

/// The box round all track, scenery and crowd objects.
Box3 boundsOf(const Scene& scene);

} // namespace yardwright
