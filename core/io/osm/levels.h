#pragma once

#include "core/io/osm/chords.h"
#include "core/scene/scene.h"

namespace yardwright::osm {

/// Raises level track where the map's layers put it over other track, with ramps on either side. Turnouts, diamonds,
/// joints and platforms stay level, so that all ports agree. Branches that end up with their parent's levels share
/// them.
void raiseFlyovers(Scene& scene, const Chords& chords, Remarks& remarks);

} // namespace yardwright::osm
