#pragma once

#include "core/io/osm/strokes.h"
#include "core/scene/scene.h"

namespace yardwright::osm {

/// Adds a level track for each stroke, in their order, with all that joins them and lies on them. The scene must have
/// no objects yet.
void addNetwork(Scene& scene, const RailGraph& graph, const Junctions& junctions, const Strokes& strokes,
                Remarks& remarks);

/// The track that `addNetwork` makes of a stroke.
inline Id trackIdOf(std::size_t stroke) {
    return static_cast<Id>(stroke + 1);
}

} // namespace yardwright::osm
