#pragma once

#include "core/scene/track_graph.h"

namespace yardwright {

/// A stretch of one edge, in the order in which it is travelled.
struct RouteStep {
    GraphEdge edge;
    double from = 0.0; ///< Distances along the edge's track or slip road.
    double to = 0.0;

    [[nodiscard]] double length() const { return std::abs(to - from); }
};

/// Travel in one direction, up to a reversal or the route's end.
using Move = std::vector<RouteStep>;

/// The way of a train's middle, which runs past each toe at which it reverses by half the train's length.
struct Route {
    std::vector<Move> moves;

    [[nodiscard]] double length() const;
    [[nodiscard]] std::size_t reversals() const { return moves.size() - 1; }
};

inline constexpr double longestTrain = 5000.0;

/// Says why no route can even be sought: a place is off its track, or the train's length is out of range.
Result<void> validateRouteEnds(const Scene& scene, const TrackSpot& from, const TrackSpot& to, double trainLength);

/// The shortest of the routes with the fewest reversals. A train reverses only where it can draw clear of the toe.
/// Standing vehicles are no obstacle.
Result<Route> routeBetween(const Scene& scene, const TrackGraph& graph, const TrackSpot& from, const TrackSpot& to,
                           double trainLength = 0.0);

/// The centre line of a move, as chords within `tolerance` metres of it.
std::vector<Vec3> lineOf(const Scene& scene, const Move& move, double tolerance);

/// The names of the tracks and slips that a move runs over, in order.
std::vector<std::string> namesAlong(const Scene& scene, const Move& move);

} // namespace yardwright
