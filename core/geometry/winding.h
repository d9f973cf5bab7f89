#pragma once

#include "core/geometry/polygon.h"

#include <algorithm>

namespace yardwright {

/// The ring, turned round if need be so that the polygon lies to its left: an outline anticlockwise, a hole clockwise.
inline Ring withInsideOnLeft(Ring ring, bool isHole) {
    double twiceArea = 0.0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        twiceArea += cross(ring[i - 1] - ring.front(), ring[i] - ring.front());
    }
    if ((twiceArea < 0.0) != isHole) {
        std::ranges::reverse(ring);
    }
    return ring;
}

} // namespace yardwright
