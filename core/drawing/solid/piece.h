#pragma once

#include "core/drawing/solid/mesh.h"
#include "core/geometry/interval.h"

#include <array>

namespace yardwright {

/// Fine track has rails and sleepers as solids. Coarse track has lines and stripes, which do not shimmer from afar.
enum class Detail { Fine, Coarse };

struct Line {
    Vec3 from;
    Vec3 to;
};

/// A flat stretch of the area that the sleepers cover.
struct Strip {
    Line right;
    Line left;
    Interval sleepers; ///< Counts sleepers along the strip; each has its middle at a whole number and a half.
};

/// The rails and sleepers of a turnout or of a short length of track, in world coordinates.
struct Piece {
    std::vector<Solid> solids;
    Solid fastenings; ///< Only worth drawing from close by.
    Solid equipment;  ///< Shows from farther off than rails and sleepers do as solids.
    std::vector<Line> rails;
    std::vector<Strip> stripes;
    std::vector<Strip> outline; ///< What to colour when the object is selected.
};

} // namespace yardwright
