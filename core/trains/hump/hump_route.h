#pragma once

#include "core/trains/dynamics/railway.h"

#include <optional>

namespace yardwright {

/// A shorter track is a stub, and counts only where there is no other.
inline constexpr double shortestSortingTrack = 100.0;

/// One edge of a route.
struct HumpLeg {
    std::size_t edge = 0;
    double sign = 1.0;
    Interval extent; ///< Along the route, on which the crest is at 0.

    [[nodiscard]] double onRoute(double distance) const {
        return (sign > 0.0 ? extent.from : extent.to) + sign * distance;
    }
    [[nodiscard]] double onEdge(double distance) const {
        return sign > 0.0 ? distance - extent.from : extent.to - distance;
    }
};

/// Points on a route, and how it needs them to lie.
struct RoutePoints {
    PointsSetting setting;
    double toe = 0.0;
    bool facing = false;
};

/// Retarders that are set together: automatic ones with no points between them, or a single one that is not.
struct BrakePosition {
    std::vector<std::size_t> retarders;
    std::vector<Interval> extents;
    bool automatic = true;
};

/// From the crest to the end of one sorting track.
struct HumpRoute {
    Id track = Id::None;
    std::vector<HumpLeg> legs; ///< From the one that has the crest.
    std::vector<RoutePoints> points;
    double clearFrom = 0.0; ///< Where the sorting track starts: at the last junction, and then at its fouling point.
    double end = 0.0;       ///< As far as wagons may go.
    bool closed = false;    ///< By a buffer stop.

    // These follow from the edges' pieces.
    std::vector<RailPiece> pieces; ///< With the approach's.
    std::vector<BrakePosition> brakes;

    /// Where a spot lies along the route, if it does.
    [[nodiscard]] std::optional<double> distanceOf(const RailSpot& spot) const;
    [[nodiscard]] double levelAt(double distance) const { return pieces[pieceAt(pieces, distance)].levelAt(distance); }
};

/// The routes to the sorting tracks beyond a crest, by the shortest way to each, in the order of their tracks' ids.
/// A sorting track is a run without a junction that is long, or fairly long and followed by no facing points.
std::vector<HumpRoute> routesFrom(const Railway& railway, const RailSpot& crest);

/// The way back from a crest for at least so many metres, if there is one that long, by the plain way at points.
/// Its legs are in the order of humping, and the last has the crest.
std::vector<HumpLeg> approachTo(const Railway& railway, const RailSpot& crest, double length);

/// The points between each leg and the next.
std::vector<RoutePoints> pointsAlong(const Railway& railway, std::span<const HumpLeg> legs);

/// Gives the route its pieces and brakes. The edges of both must have their pieces.
void layOut(HumpRoute& route, const Railway& railway, std::span<const HumpLeg> approach);

} // namespace yardwright
