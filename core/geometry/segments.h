#pragma once

#include "core/geometry/vectors.h"

namespace yardwright {

struct Segment {
    Vec2 from;
    Vec2 to;
};

enum class Contact {
    None,
    Cross,   ///< One common point, inside both.
    Touch,   ///< One common point, at an end of either.
    Overlap, ///< A common stretch.
};

/// +1 if c lies left of the line from a to b, -1 if right, 0 if on it. Exact for all finite coordinates.
int orientation(const Vec2& a, const Vec2& b, const Vec2& c);

/// How two closed segments meet, exactly and with no tolerance. Either may have no length.
Contact contactOf(const Segment& first, const Segment& second);

/// The share of the way along the segment, from 0 to 1, that is nearest the point.
double nearestShare(const Segment& segment, const Vec2& point);

/// A common point of two segments that meet, to rounding.
Vec2 commonPoint(const Segment& first, const Segment& second);

} // namespace yardwright
