#pragma once

#include "core/geometry/vectors.h"

#include <algorithm>
#include <utility>

namespace yardwright {

/// The shares of a segment's length between which it lies in the box; the first is the greater if it misses.
inline std::pair<double, double> sharesWithin(const Vec2& from, const Vec2& to, const Box2& box) {
    double enter = 0.0;
    double leave = 1.0;
    for (int axis = 0; axis < 2; ++axis) {
        const double run = to[axis] - from[axis];
        if (run == 0.0) {
            leave = from[axis] < box.min()[axis] || from[axis] > box.max()[axis] ? -1.0 : leave;
            continue;
        }
        const double low = (box.min()[axis] - from[axis]) / run;
        const double high = (box.max()[axis] - from[axis]) / run;
        enter = std::max(enter, std::min(low, high));
        leave = std::min(leave, std::max(low, high));
    }
    return {enter, leave};
}

inline Box2 grown(const Box2& box, double margin) {
    return {box.min() - Vec2::Constant(margin), box.max() + Vec2::Constant(margin)};
}

} // namespace yardwright
