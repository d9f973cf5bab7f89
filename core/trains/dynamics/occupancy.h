#pragma once

#include "core/trains/dynamics/railway.h"

#include <memory>
#include <optional>

namespace yardwright {

/// One edge of a path.
struct PathLeg {
    std::size_t edge = 0;
    double origin = 0.0; ///< The place on the path of the edge's start.
    double sign = 1.0;
    std::size_t path = 0;
    std::array<std::size_t, 2> beside{nowhere, nowhere}; ///< The next legs down and up the edge, of any path.

    [[nodiscard]] double onEdge(double place) const { return sign * (place - origin); }
    [[nodiscard]] double onPath(double distance) const { return origin + sign * distance; }
    [[nodiscard]] Interval onEdge(const Interval& places) const {
        return Interval::between(onEdge(places.from), onEdge(places.to));
    }
};

/// The track under vehicles that stand close together, with one measure of place along it.
struct RailPath {
    std::vector<std::size_t> legs; ///< By rising place. None if the path is not in use.
    Interval extent;
    std::array<double, 2> overhangs{}; ///< From either end to the outermost axle.

    [[nodiscard]] double end(double direction) const { return direction > 0.0 ? extent.to : extent.from; }
    [[nodiscard]] std::size_t outerLeg(double direction) const { return direction > 0.0 ? legs.back() : legs.front(); }
};

/// The end of another path, as seen from an end of ours.
struct FacingEnd {
    std::size_t path = 0;
    double end = 1.0; ///< The direction on its own path in which it faces us.
    double gap = 0.0;
    int nodes = 0; ///< Between the two.
};

/// What a path's end cannot pass.
struct Barrier {
    enum class Kind { BufferStop, TrackEnd, Flank };

    Kind kind = Kind::BufferStop;
    double room = 0.0;
    std::size_t path = nowhere; ///< Whose flank it is,
    double place = 0.0;         ///< where on that path,
    Id cause = Id::None;        ///< and at which turnout or diamond.
};

/// Who is where, and how the points lie. Each edge keeps the paths on it in order, which can never change, so that
/// finding a neighbour takes no search.
class Occupancy {
public:
    /// Makes one path for each vehicle, with its middle at place 0 and its front towards rising places. Points under a
    /// vehicle, or between two that touch, take the lie that this needs.
    Occupancy(std::shared_ptr<const Railway> railway, std::span<const RailSpot> middles,
              std::span<const double> lengths);

    [[nodiscard]] const Railway& railway() const { return *railway_; }
    [[nodiscard]] const RailPath& path(std::size_t index) const { return paths_[index]; }
    [[nodiscard]] const PathLeg& leg(std::size_t index) const { return legs_[index]; }

    /// The places that a leg's edge covers.
    [[nodiscard]] Interval spanOf(const PathLeg& leg) const {
        return Interval::between(leg.origin, leg.onPath(railway_->edges[leg.edge].length));
    }

    /// Beyond the path's ends it stays on their edges. The spot faces rising places.
    [[nodiscard]] RailSpot spotAt(std::size_t path, double place) const;

    // These two look from one end of a path, as the points lie, no further than `reach`.
    [[nodiscard]] std::optional<FacingEnd> neighbourOf(std::size_t path, double direction, double reach) const;
    [[nodiscard]] std::optional<Barrier> barrierOf(std::size_t path, double direction, double reach) const;

    /// Follows the points as they lie, and forces those that lie against it. The edges that it leaves stay until
    /// `trim`, which must come before anyone looks.
    void moveTo(std::size_t path, const Interval& extent);
    void trim(std::size_t path);

    /// Takes a neighbour's path into this one. Its place p becomes `origin + sign * p` of the result.
    PathLeg join(std::size_t path, double direction, const FacingEnd& neighbour);

    /// Cuts a gap out of a path, and returns the new path above it, whose places stay the same.
    std::size_t split(std::size_t path, const Interval& gap);

    void setOverhangs(std::size_t path, const std::array<double, 2>& overhangs) { paths_[path].overhangs = overhangs; }

    [[nodiscard]] bool isReversed(std::size_t points) const { return reversed_[points]; }
    void setReversed(std::size_t points, bool reversed) { reversed_[points] = reversed; }

    /// Whether a vehicle is over a toe of the points.
    [[nodiscard]] bool isSpanned(std::size_t points) const;

    /// Whether one is, or has an axle within so many metres of a toe or within a slip.
    [[nodiscard]] bool isOccupied(std::size_t points, double reach) const;

    /// Points that a path's end has forced.
    struct Forced {
        std::size_t points = 0;
        std::size_t path = 0;
        double direction = 1.0;
    };

    /// Those since the caller last cleared them.
    std::vector<Forced>& forced() { return forced_; }

private:
    void setPointsUnder(std::span<const RailSpot> middles, std::span<const double> lengths);
    [[nodiscard]] const Way* wayOn(std::size_t edge, double direction) const;
    [[nodiscard]] bool hasAxleWithin(const Way& way, double reach) const;
    void findFlank(const RailSpot& from, double reach, std::optional<Barrier>& nearest) const;

    /// Adds the next edge at one end, if there is one.
    bool extend(std::size_t path, double direction);
    std::size_t newLeg(const PathLeg& leg);
    void link(std::size_t leg, const std::array<std::size_t, 2>& beside);
    void drop(std::size_t leg);

    std::shared_ptr<const Railway> railway_;
    std::vector<RailPath> paths_;
    std::vector<PathLeg> legs_;
    std::vector<std::array<std::size_t, 2>> outermost_; ///< For each edge, its lowest and its highest leg.
    std::vector<std::size_t> sparePaths_;
    std::vector<std::size_t> spareLegs_;
    std::vector<bool> reversed_;
    std::vector<Forced> forced_;
};

} // namespace yardwright
