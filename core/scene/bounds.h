#pragma once

#include "core/scene/selection.h"

namespace yardwright {

/// The box round a track's centre line, a vehicle's body, or the place of anything else. Empty if the pick is gone.
Box3 boundsOf(const Scene& scene, const Pick& pick);
Box3 boundsOf(const Scene& scene, const Selection& selection);

/// The box round all track.
Box3 boundsOf(const Scene& scene);

} // namespace yardwright
