#pragma once

#include "core/io/osm/chords.h"
#include "core/scene/scene.h"

namespace yardwright::osm {

/// Gives each track that runs along a mapped platform a platform of its own, of even width. An island is shared out
/// between its two tracks. They have no storeys yet.
void addPlatforms(Scene& scene, const Extract& extract, const Chords& chords, Remarks& remarks);

/// Makes a storey for each level at which there are platforms.
void addStoreys(Scene& scene);

} // namespace yardwright::osm
