#pragma once

#include "core/scene/scene.h"

namespace yardwright {

/// A stretch of one track between two nodes, or a slip road.
struct GraphEdge {
    Id track = Id::None;  ///< None for a slip road.
    Interval extent;      ///< Along the track, or along the slip road.
    std::size_t from = 0; ///< The node at the extent's start.
    std::size_t to = 0;
    Id diamond = Id::None; ///< Of a slip road.
    std::size_t road = 0;  ///< Its place in `slipRoadsOf`.
};

/// One end of an edge.
struct EdgeEnd {
    std::size_t edge = 0;
    Side side = Side::Start;

    auto operator<=>(const EdgeEnd&) const = default;
};

/// A track's end, a toe, or the end of a slip road. A vehicle passes from any edge of one side to any of the other.
/// Tracks that cross at a diamond share no node.
struct GraphNode {
    Vec3 position = Vec3::Zero();
    std::array<std::vector<EdgeEnd>, 2> sides;
};

/// Where vehicles can go.
struct TrackGraph {
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges; ///< By track and distance, and then the slip roads.

    [[nodiscard]] std::size_t nodeAt(const EdgeEnd& end) const {
        return end.side == Side::Start ? edges[end.edge].from : edges[end.edge].to;
    }

    /// The ends by which a vehicle that leaves an edge at `exit` can enter the next without reversing.
    [[nodiscard]] const std::vector<EdgeEnd>& onwardFrom(const EdgeEnd& exit) const;

    /// The edge that holds a place on a track.
    [[nodiscard]] std::size_t edgeAt(const TrackSpot& spot) const;
};

TrackGraph graphOf(const Scene& scene);

/// The centre line from an edge's start to its end, as chords within `tolerance` metres of it.
std::vector<Vec3> lineOf(const Scene& scene, const GraphEdge& edge, double tolerance);

} // namespace yardwright
