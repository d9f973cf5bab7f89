#pragma once

#include "core/io/osm/extract.h"
#include "core/scene/scene.h"

namespace yardwright::osm {

/// Turns the nodes' degrees into metres, in the UTM zone of the track's middle. Throws a Refusal if the track reaches
/// so far from that zone that its lengths would be 0.3 % out.
CoordinateSystem project(Extract& extract);

} // namespace yardwright::osm
