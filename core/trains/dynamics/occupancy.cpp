#include "core/trains/dynamics/occupancy.h"

#include <numeric>
#include <utility>

namespace yardwright {

Occupancy::Occupancy(std::shared_ptr<const Railway> railway, std::span<const RailSpot> middles,
                     std::span<const double> lengths)
    : railway_(std::move(railway)), outermost_(railway_->edges.size(), {nowhere, nowhere}) {
    std::ranges::transform(railway_->points, std::back_inserter(reversed_), &RailPoints::reversed);
    setPointsUnder(middles, lengths);
    for (std::size_t path = 0; path < middles.size(); ++path) {
        const RailSpot& middle = middles[path];
        const std::size_t leg = newLeg({middle.edge, -middle.sign * middle.distance, middle.sign, path});
        link(leg, {outermost_[middle.edge][1], nowhere});
        paths_.push_back({.legs = {leg}});
        moveTo(path, Interval{}.grown(lengths[path] / 2.0));
    }
    forced_.clear();

    // The vehicles came in any order.
    std::vector<std::size_t> order(legs_.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [this](std::size_t leg) { return legs_[leg].path == nowhere; });
    std::ranges::stable_sort(order, {}, [this](std::size_t leg) { return legs_[leg].onEdge(0.0); });
    std::ranges::fill(outermost_, std::array{nowhere, nowhere});
    for (const std::size_t leg : order) {
        link(leg, {outermost_[legs_[leg].edge][1], nowhere});
    }
}

void Occupancy::setPointsUnder(std::span<const RailSpot> middles, std::span<const double> lengths) {
    constexpr double touching = 0.1;
    constexpr double far = std::numeric_limits<double>::infinity();
    // From each end of each edge to the nearest vehicle on it: negative where that reaches over.
    std::vector<std::array<double, 2>> clear(railway_->edges.size(), {far, far});
    for (std::size_t i = 0; i < middles.size(); ++i) {
        auto& [atStart, atEnd] = clear[middles[i].edge];
        atStart = std::min(atStart, middles[i].distance - lengths[i] / 2.0);
        atEnd = std::min(atEnd, railway_->edges[middles[i].edge].length - middles[i].distance - lengths[i] / 2.0);
    }
    const auto clearOn = [&clear](const Way& way) { return clear[way.edge][endFor(-way.sign)]; };
    for (const RailPoints& points : railway_->points) {
        for (const RailEnd& heel : points.heels) {
            const auto& sides = railway_->nodes[heel.node].sides;
            const Way nearest = std::ranges::min(sides[heel.side], {}, clearOn);
            const std::vector<Way>& toes = sides[1 - heel.side];
            const double before = toes.empty() ? far : clearOn(std::ranges::min(toes, {}, clearOn));
            if (clearOn(nearest) + std::min(before, 0.0) < touching) {
                for (const PointsSetting& setting : settingsFor(sides[heel.side], nearest.edge, nearest.sign)) {
                    reversed_[setting.points] = setting.reversed;
                }
            }
        }
    }
}

RailSpot Occupancy::spotAt(std::size_t path, double place) const {
    const std::vector<std::size_t>& legs = paths_[path].legs;
    const PathLeg& leg = legs_[*std::partition_point(legs.begin(), legs.end() - 1,
                                                     [&](std::size_t each) { return spanOf(legs_[each]).to < place; })];
    return {leg.edge, leg.onEdge(place), leg.sign};
}

const Way* Occupancy::wayOn(std::size_t edge, double direction) const {
    const std::vector<Way>& ways = railway_->onwardFrom(edge, direction);
    for (const Way& way : ways) {
        if (way.points != nowhere && reversed_[way.points]) {
            return &way;
        }
    }
    return ways.empty() ? nullptr : &plainOf(ways);
}

bool Occupancy::extend(std::size_t path, double direction) {
    const PathLeg outer = legs_[paths_[path].outerLeg(direction)];
    const double leaving = direction * outer.sign;
    const Way* way = wayOn(outer.edge, leaving);
    if (way == nullptr) {
        return false;
    }
    for (const PointsSetting& needed : settingsFor(railway_->besideEnd(outer.edge, leaving), outer.edge, -leaving)) {
        if (reversed_[needed.points] != needed.reversed) {
            reversed_[needed.points] = needed.reversed;
            forced_.push_back({needed.points, path, direction});
        }
    }
    const double node = direction > 0.0 ? spanOf(outer).to : spanOf(outer).from;
    const double sign = direction * way->sign;
    const std::size_t leg = newLeg({way->edge, node - sign * railway_->entryOf(*way), sign, path});
    std::array beside{nowhere, nowhere};
    beside[endFor(way->sign)] = outermost_[way->edge][endFor(-way->sign)];
    link(leg, beside);
    std::vector<std::size_t>& legs = paths_[path].legs;
    legs.insert(direction > 0.0 ? legs.end() : legs.begin(), leg);
    return true;
}

void Occupancy::trim(std::size_t path) {
    auto& [legs, extent, overhangs] = paths_[path];
    while (legs.size() > 1 && spanOf(legs_[legs.front()]).to <= extent.from) {
        drop(legs.front());
        legs.erase(legs.begin());
    }
    while (legs.size() > 1 && spanOf(legs_[legs.back()]).from >= extent.to) {
        drop(legs.back());
        legs.pop_back();
    }
}

void Occupancy::moveTo(std::size_t path, const Interval& extent) {
    RailPath& moved = paths_[path];
    moved.extent = extent;
    while (spanOf(legs_[moved.legs.back()]).to < extent.to && extend(path, 1.0)) {
    }
    while (spanOf(legs_[moved.legs.front()]).from > extent.from && extend(path, -1.0)) {
    }
}

PathLeg Occupancy::join(std::size_t path, double direction, const FacingEnd& neighbour) {
    for (int node = 0; node < neighbour.nodes; ++node) {
        extend(path, direction);
    }
    RailPath& ours = paths_[path];
    RailPath theirs = std::exchange(paths_[neighbour.path], {});
    sparePaths_.push_back(neighbour.path);
    // Both now have a leg on one edge, which relates their places.
    const std::size_t shared = theirs.outerLeg(neighbour.end);
    const PathLeg& own = legs_[ours.outerLeg(direction)];
    const double sign = own.sign * legs_[shared].sign;
    const PathLeg mapping{.origin = own.origin - sign * legs_[shared].origin, .sign = sign};
    drop(shared);
    std::erase(theirs.legs, shared);
    for (const std::size_t index : theirs.legs) {
        PathLeg& leg = legs_[index];
        leg = {leg.edge, mapping.onPath(leg.origin), leg.sign * sign, path, leg.beside};
    }
    if (sign < 0.0) {
        std::ranges::reverse(theirs.legs);
    }
    ours.legs.insert(direction > 0.0 ? ours.legs.end() : ours.legs.begin(), theirs.legs.begin(), theirs.legs.end());
    (direction > 0.0 ? ours.extent.to : ours.extent.from) = mapping.onPath(theirs.end(-neighbour.end));
    return mapping;
}

std::size_t Occupancy::split(std::size_t path, const Interval& gap) {
    if (sparePaths_.empty()) {
        sparePaths_.push_back(paths_.size());
        paths_.emplace_back();
    }
    const std::size_t above = sparePaths_.back();
    sparePaths_.pop_back();
    RailPath& lower = paths_[path];
    RailPath& upper = paths_[above];
    const auto cut = std::partition_point(lower.legs.begin(), lower.legs.end() - 1,
                                          [&](std::size_t leg) { return spanOf(legs_[leg]).to < gap.middle(); });
    const PathLeg shared = legs_[*cut];
    std::array beside = shared.beside;
    beside[endFor(-shared.sign)] = *cut;
    upper.legs = {newLeg(shared)};
    link(upper.legs.front(), beside);
    upper.legs.insert(upper.legs.end(), cut + 1, lower.legs.end());
    lower.legs.erase(cut + 1, lower.legs.end());
    for (const std::size_t leg : upper.legs) {
        legs_[leg].path = above;
    }
    upper.extent = {gap.to, std::exchange(lower.extent.to, gap.from)};
    trim(path);
    trim(above);
    return above;
}

std::size_t Occupancy::newLeg(const PathLeg& leg) {
    if (spareLegs_.empty()) {
        legs_.push_back(leg);
        return legs_.size() - 1;
    }
    const std::size_t index = spareLegs_.back();
    spareLegs_.pop_back();
    legs_[index] = leg;
    return index;
}

void Occupancy::link(std::size_t leg, const std::array<std::size_t, 2>& beside) {
    legs_[leg].beside = beside;
    for (const std::size_t end : {0U, 1U}) {
        (beside[end] == nowhere ? outermost_[legs_[leg].edge][end] : legs_[beside[end]].beside[1 - end]) = leg;
    }
}

void Occupancy::drop(std::size_t leg) {
    const std::array beside = legs_[leg].beside;
    for (const std::size_t end : {0U, 1U}) {
        (beside[end] == nowhere ? outermost_[legs_[leg].edge][end] : legs_[beside[end]].beside[1 - end]) =
            beside[1 - end];
    }
    legs_[leg].path = nowhere;
    spareLegs_.push_back(leg);
}

} // namespace yardwright
