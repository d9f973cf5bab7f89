#pragma once

#include "core/geometry/box_index.h"
#include "core/geometry/segments.h"
#include "core/io/osm/strokes.h"

namespace yardwright::osm {

/// A straight of the map, as a part of its track.
struct Chord {
    Segment segment;
    Id track = Id::None;
    Interval extent;
    int layer = 0; ///< The higher passes over the lower.

    [[nodiscard]] Vec2 run() const { return segment.to - segment.from; }
    [[nodiscard]] double distanceAt(const Vec2& point) const {
        return std::lerp(extent.from, extent.to, nearestShare(segment, point));
    }
};

/// All track, for finding what lies where.
struct Chords {
    Chords(const RailGraph& graph, const Strokes& strokes);

    std::vector<Chord> all; ///< By track and distance.
    BoxIndex index;
};

inline Box2 boxOf(const Segment& segment) {
    return Box2(segment.from).extend(segment.to);
}

} // namespace yardwright::osm
