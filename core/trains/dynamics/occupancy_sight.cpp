// What can be seen from the end of a path, and from a toe.
#include "core/trains/dynamics/occupancy.h"

namespace yardwright {
namespace {

/// From a spot to the end of its edge that it faces.
double roomOn(const Railway& railway, const RailSpot& spot) {
    return spot.sign > 0.0 ? railway.edges[spot.edge].length - spot.distance : spot.distance;
}

/// The same place in the distances of the next edge, which it lies before.
RailSpot seenFrom(const Railway& railway, const RailSpot& spot, const Way& way) {
    return {way.edge, railway.entryOf(way) - way.sign * roomOn(railway, spot), way.sign};
}

/// From a spot to where a stretch begins for it.
double roomBefore(const RailSpot& spot, const Interval& stretch) {
    return spot.sign > 0.0 ? stretch.from - spot.distance : spot.distance - stretch.to;
}

/// How far a spot may go before it is abreast of a stretch; nothing if the stretch does not bar it.
std::optional<double> roomBeside(const RailSpot& spot, const Interval& barred, double apex) {
    // Vehicles that were set down abreast may draw apart.
    constexpr double rounding = 0.01;
    const double room = roomBefore(spot, barred);
    const bool closing = barred.contains(spot.distance) && spot.sign * (apex - spot.distance) > 0.0;
    return room >= -rounding || closing ? std::optional(std::max(room, 0.0)) : std::nullopt;
}

} // namespace

std::optional<FacingEnd> Occupancy::neighbourOf(std::size_t path, double direction, double reach) const {
    const PathLeg& outer = legs_[paths_[path].outerLeg(direction)];
    RailSpot spot{outer.edge, outer.onEdge(paths_[path].end(direction)), direction * outer.sign};
    std::size_t next = outer.beside[endFor(spot.sign)];
    int nodes = 0;
    for (; next == nowhere; ++nodes) {
        const Way* way = roomOn(*railway_, spot) < reach ? wayOn(spot.edge, spot.sign) : nullptr;
        if (way == nullptr) {
            return std::nullopt;
        }
        spot = seenFrom(*railway_, spot, *way);
        next = outermost_[spot.edge][endFor(-spot.sign)];
    }
    const PathLeg& leg = legs_[next];
    const double end = -spot.sign * leg.sign;
    const double gap = spot.sign * (leg.onEdge(paths_[leg.path].end(end)) - spot.distance);
    // A path that comes onto the edge from another branch shows us its flank.
    if (gap > reach || leg.path == path || paths_[leg.path].outerLeg(end) != next) {
        return std::nullopt;
    }
    return FacingEnd{leg.path, end, gap, nodes};
}

void Occupancy::findFlank(const RailSpot& from, double reach, std::optional<Barrier>& nearest) const {
    const Interval sight = Interval::between(from.distance, from.distance + from.sign * reach);
    for (const Fouling& fouling : railway_->edges[from.edge].foulings) {
        if (fouling.own.within(sight).length() < 0.0) {
            continue;
        }
        const double inwards =
            fouling.other.from < railway_->edges[fouling.edge].length - fouling.other.to ? 1.0 : -1.0;
        for (std::size_t next = outermost_[fouling.edge][endFor(-inwards)]; next != nowhere;
             next = legs_[next].beside[endFor(inwards)]) {
            const PathLeg& leg = legs_[next];
            const Interval there = leg.onEdge(paths_[leg.path].extent).within(fouling.other);
            if (there.length() < 0.0 && (there.from > fouling.other.from) == (inwards > 0.0)) {
                break;
            }
            const Interval barred =
                Interval::between(fouling.offset + fouling.sign * there.from, fouling.offset + fouling.sign * there.to)
                    .grown(fouling.margin)
                    .within(fouling.own);
            const auto room =
                there.length() > 0.0 && barred.length() > 0.0 ? roomBeside(from, barred, fouling.apex) : std::nullopt;
            if (room && *room <= (nearest ? nearest->room : reach)) {
                const double abreast = fouling.sign * (from.distance + from.sign * *room - fouling.offset);
                nearest = {Barrier::Kind::Flank, *room, leg.path, leg.onPath(abreast), fouling.cause};
            }
        }
    }
}

std::optional<Barrier> Occupancy::barrierOf(std::size_t path, double direction, double reach) const {
    const PathLeg& outer = legs_[paths_[path].outerLeg(direction)];
    RailSpot spot{outer.edge, outer.onEdge(paths_[path].end(direction)), direction * outer.sign};
    std::optional<Barrier> nearest;
    for (;;) {
        findFlank(spot, reach, nearest);
        const double room = roomOn(*railway_, spot);
        if (nearest || room > reach) {
            return nearest;
        }
        const Way* way = wayOn(spot.edge, spot.sign);
        if (way == nullptr) {
            const bool stop = railway_->edges[spot.edge].ends[endFor(spot.sign)].bufferStop;
            return Barrier{stop ? Barrier::Kind::BufferStop : Barrier::Kind::TrackEnd, std::max(room, 0.0)};
        }
        spot = seenFrom(*railway_, spot, *way);
    }
}

bool Occupancy::hasAxleWithin(const Way& way, double reach) const {
    const RailSpot spot{way.edge, railway_->entryOf(way), way.sign};
    if (const std::size_t first = outermost_[way.edge][endFor(-way.sign)]; first != nowhere) {
        const PathLeg& leg = legs_[first];
        const RailPath& path = paths_[leg.path];
        const double gap = roomBefore(spot, leg.onEdge(path.extent));
        return gap < 0.0 || gap + path.overhangs[endFor(-way.sign * leg.sign)] < reach;
    }
    const double left = reach - roomOn(*railway_, spot);
    return left > 0.0 && std::ranges::any_of(railway_->onwardFrom(way.edge, way.sign),
                                             [&](const Way& next) { return hasAxleWithin(next, left); });
}

bool Occupancy::isSpanned(std::size_t points) const {
    return std::ranges::any_of(railway_->points[points].heels, [this](const RailEnd& heel) {
        return std::ranges::any_of(railway_->nodes[heel.node].sides[heel.side],
                                   [this](const Way& way) { return hasAxleWithin(way, 0.0); });
    });
}

bool Occupancy::isOccupied(std::size_t points, double reach) const {
    const RailPoints& those = railway_->points[points];
    return std::ranges::any_of(those.heels, [&](const RailEnd& heel) {
        const auto within = [&](std::size_t side, double metres) {
            return std::ranges::any_of(railway_->nodes[heel.node].sides[side],
                                       [&](const Way& way) { return hasAxleWithin(way, metres); });
        };
        return within(heel.side, std::max(reach, those.reach)) || within(1 - heel.side, reach);
    });
}

} // namespace yardwright
