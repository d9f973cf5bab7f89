#pragma once

#include "core/io/osm/junctions.h"

namespace yardwright::osm {

/// Legs that make one track.
struct Stroke {
    std::vector<std::size_t> legs;
    Alignment plan;
};

/// Where a leg leaves its node.
struct LegPlace {
    std::size_t stroke = noLeg; ///< That of a leg which was left out is `noLeg`.
    double distance = 0.0;
    double sign = 1.0; ///< +1 if it runs towards the stroke's end.
};

struct Strokes {
    std::vector<Stroke> all;
    std::vector<LegPlace> places; ///< By leg.
};

/// Follows the legs from end to end. A ring, and a line too long to edit quickly, get seams.
Strokes strokesOf(RailGraph& graph, Junctions& junctions, Remarks& remarks);

} // namespace yardwright::osm
