#include "core/trains/hump/hump_route.h"

#include <map>
#include <set>

namespace yardwright {
namespace {

constexpr double surelySortingTrack = 400.0;
constexpr double longestThroat = 1500.0;

HumpLeg legThrough(const Railway& railway, const RailSpot& crest) {
    const double length = railway.edges[crest.edge].length;
    const double behind = crest.sign > 0.0 ? crest.distance : length - crest.distance;
    return {crest.edge, crest.sign, {-behind, length - behind}};
}

HumpLeg legAfter(const Railway& railway, const HumpLeg& last, const Way& way) {
    return {way.edge, way.sign, {last.extent.to, last.extent.to + railway.edges[way.edge].length}};
}

/// Searches outwards from the crest, nearest first, a run without a junction at a time.
class RouteSearch {
public:
    RouteSearch(const Railway& railway, const RailSpot& crest) : railway_(railway) {
        waiting_.emplace(0.0, Branch{{legThrough(railway, crest)}});
        while (!waiting_.empty() && waiting_.begin()->first < longestThroat) {
            Branch branch = std::move(waiting_.extract(waiting_.begin()).mapped());
            if (visit(branch.legs.back())) {
                follow(std::move(branch));
            }
        }
    }

    std::vector<HumpRoute> routes() && {
        std::vector<HumpRoute> routes;
        for (auto& [track, route] : found_.empty() ? stubs_ : found_) {
            route.points = pointsAlong(railway_, route.legs);
            routes.push_back(std::move(route));
        }
        return routes;
    }

private:
    struct Branch {
        std::vector<HumpLeg> legs;
        bool divided = false; ///< It has passed facing points.
    };

    bool visit(const HumpLeg& leg) { return visited_.emplace(leg.edge, leg.sign > 0.0).second; }

    void follow(Branch branch) {
        std::vector<HumpLeg>& legs = branch.legs;
        const double start = std::max(legs.back().extent.from, 0.0);
        HumpLeg longest = legs.back();
        const auto onward = [&]() -> const auto& { return railway_.onwardFrom(legs.back().edge, legs.back().sign); };
        const auto trails = [&] { return railway_.besideEnd(legs.back().edge, legs.back().sign).size() > 1; };
        while (onward().size() == 1 && !trails() && visit(legAfter(railway_, legs.back(), onward().front()))) {
            legs.push_back(legAfter(railway_, legs.back(), onward().front()));
            longest = legs.back().extent.length() > longest.extent.length() ? legs.back() : longest;
        }
        const HumpLeg last = legs.back();
        const double length = last.extent.to - start;
        const double needed = onward().size() > 1 && !trails() ? surelySortingTrack : shortestSortingTrack;
        const bool sorts = length >= needed && (branch.divided || onward().empty());
        if (const Id track = railway_.edges[longest.edge].track; track != Id::None && (sorts || onward().empty())) {
            (sorts ? found_ : stubs_)
                .try_emplace(track, HumpRoute{.track = track,
                                              .legs = std::move(legs),
                                              .clearFrom = start,
                                              .end = last.extent.to,
                                              .closed = railway_.edges[last.edge].ends[endFor(last.sign)].bufferStop});
            return;
        }
        for (const Way& way : onward()) {
            Branch next{legs, branch.divided || onward().size() > 1};
            next.legs.push_back(legAfter(railway_, last, way));
            waiting_.emplace(last.extent.to, std::move(next));
        }
    }

    const Railway& railway_;
    std::multimap<double, Branch> waiting_;
    std::set<std::pair<std::size_t, bool>> visited_;
    std::map<Id, HumpRoute> found_;
    std::map<Id, HumpRoute> stubs_; ///< Too short to count, unless there is nothing else.
};

void addPieces(std::vector<RailPiece>& pieces, const RailEdge& edge, const HumpLeg& leg) {
    const std::size_t count = edge.pieces.size();
    // The levels of two tracks need not agree where they meet. A wagon feels only gradients.
    std::optional<double> step;
    for (std::size_t n = 0; n < count; ++n) {
        const std::size_t i = leg.sign > 0.0 ? n : count - 1 - n;
        const RailPiece& piece = edge.pieces[i];
        const double far = i + 1 < count ? edge.pieces[i + 1].from : edge.length;
        const double entry = leg.sign > 0.0 ? piece.from : far;
        if (!step) {
            step = pieces.empty() ? 0.0 : pieces.back().levelAt(leg.extent.from) - piece.levelAt(entry);
        }
        pieces.push_back({leg.onRoute(entry), piece.levelAt(entry) + *step, leg.sign * piece.gradientAt(entry),
                          piece.bend, piece.resistance, piece.retarder});
    }
}

void addBrakes(HumpRoute& route, const Railway& railway) {
    for (std::size_t i = 0; i < route.pieces.size(); ++i) {
        const std::size_t retarder = route.pieces[i].retarder;
        const Interval extent{route.pieces[i].from,
                              i + 1 < route.pieces.size() ? route.pieces[i + 1].from : route.legs.back().extent.to};
        if (retarder == nowhere || extent.to <= 0.0) {
            continue;
        }
        if (i > 0 && route.pieces[i - 1].retarder == retarder && !route.brakes.empty()) {
            route.brakes.back().extents.back().to = extent.to;
            continue;
        }
        const bool automatic = railway.retarders[retarder].control == RetarderControl::Automatic;
        const auto liesBetween = [&](const RoutePoints& points) {
            return Interval{route.brakes.back().extents.back().from, extent.from}.contains(points.toe);
        };
        if (route.brakes.empty() || !automatic || !route.brakes.back().automatic ||
            std::ranges::any_of(route.points, liesBetween)) {
            route.brakes.push_back({.automatic = automatic});
        }
        route.brakes.back().retarders.push_back(retarder);
        route.brakes.back().extents.push_back(extent);
    }
}

} // namespace

std::optional<double> HumpRoute::distanceOf(const RailSpot& spot) const {
    const auto leg = std::ranges::find(legs, spot.edge, &HumpLeg::edge);
    return leg == legs.end() ? std::nullopt : std::optional(leg->onRoute(spot.distance));
}

std::vector<HumpRoute> routesFrom(const Railway& railway, const RailSpot& crest) {
    return RouteSearch(railway, crest).routes();
}

std::vector<HumpLeg> approachTo(const Railway& railway, const RailSpot& crest, double length) {
    std::vector<HumpLeg> legs{legThrough(railway, crest)};
    while (legs.back().extent.from > -length) {
        const HumpLeg last = legs.back();
        const std::vector<Way>& ways = railway.onwardFrom(last.edge, -last.sign);
        if (ways.empty() || std::ranges::count(legs, plainOf(ways).edge, &HumpLeg::edge) > 0) {
            break;
        }
        const Way& way = plainOf(ways);
        legs.push_back({way.edge, -way.sign, {last.extent.from - railway.edges[way.edge].length, last.extent.from}});
    }
    std::ranges::reverse(legs);
    return legs;
}

std::vector<RoutePoints> pointsAlong(const Railway& railway, std::span<const HumpLeg> legs) {
    std::vector<RoutePoints> points;
    for (std::size_t i = 1; i < legs.size(); ++i) {
        const HumpLeg& last = legs[i - 1];
        for (const PointsSetting& setting :
             settingsFor(railway.besideEnd(last.edge, last.sign), last.edge, -last.sign)) {
            points.push_back({setting, last.extent.to, false});
        }
        for (const PointsSetting& setting :
             settingsFor(railway.onwardFrom(last.edge, last.sign), legs[i].edge, legs[i].sign)) {
            points.push_back({setting, last.extent.to, true});
        }
    }
    return points;
}

void layOut(HumpRoute& route, const Railway& railway, std::span<const HumpLeg> approach) {
    for (const auto legs : {approach.first(approach.size() - 1), std::span<const HumpLeg>(route.legs)}) {
        for (const HumpLeg& leg : legs) {
            addPieces(route.pieces, railway.edges[leg.edge], leg);
        }
    }
    const HumpLeg& top = route.legs.front();
    const std::vector<RailPiece>& own = railway.edges[top.edge].pieces;
    const double step = own[pieceAt(own, top.onEdge(0.0))].levelAt(top.onEdge(0.0)) - route.levelAt(0.0);
    for (RailPiece& piece : route.pieces) {
        piece.level += step;
    }
    addBrakes(route, railway);
}

} // namespace yardwright
