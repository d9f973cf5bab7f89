#pragma once

#include "core/track/track.h"

namespace yardwright {

/// The track beside this one, so many metres to its left, with the same levels, cant and classes abreast. Arcs are
/// concentric; a transition is made just so long that they can be. Fails if a curve is too tight to lie inside of.
Result<Track> parallelTo(const Track& track, double offset);

} // namespace yardwright
