#include "core/scene/shunting/hump_of.h"

#include "core/scene/shunting/rail_pieces.h"
#include "core/scene/shunting/railway_of.h"

namespace yardwright {
namespace {

constexpr double sameLevel = 1e-6;

/// The highest part of a stretch of track, which has some length if it is flat.
struct Top {
    const Track* track = nullptr;
    double level = -std::numeric_limits<double>::infinity();
    Interval extent;

    void consider(const Track& other, double distance) {
        const double there = other.profile.levelAt(distance);
        if (there > level + sameLevel) {
            *this = {&other, there, {distance, distance}};
        } else if (&other == track && there > level - sameLevel) {
            extent = {std::min(extent.from, distance), std::max(extent.to, distance)};
        }
    }

    void consider(const Track& other, const Interval& stretch) {
        consider(other, stretch.from);
        consider(other, stretch.to);
        for (std::size_t i = 1; i + 1 < other.profile.points().size(); ++i) {
            const VerticalCurve& curve = other.profile.curve(i);
            if (curve.isCrest() && curve.gradientIn >= -sameLevel && curve.gradientOut <= sameLevel) {
                const Interval round = curve.extent();
                const double share = std::clamp(curve.gradientIn / (curve.gradientIn - curve.gradientOut), 0.0, 1.0);
                consider(other, std::clamp(std::lerp(round.from, round.to, share), stretch.from, stretch.to));
            }
        }
    }
};

/// The top of what is classed as a hump, or else of everything.
Top topOf(const Scene& scene) {
    const auto chosen = scene.tracks.find(scene.shunting.hump.track);
    Top classed;
    for (const auto& track : scene.tracks) {
        for (std::size_t i = 0; i < track->classes.size() && (!chosen || track == chosen); ++i) {
            if (track->classes[i].trackClass == TrackClass::Hump) {
                classed.consider(*track, classExtent(*track, i));
            }
        }
    }
    Top any;
    for (const auto& track : scene.tracks) {
        if (classed.track == nullptr && (!chosen || track == chosen)) {
            any.consider(*track, Interval{0.0, track->length()});
        }
    }
    return classed.track != nullptr ? classed : any;
}

bool isLevel(const Scene& scene, double top) {
    constexpr double leastFall = 0.1;
    return std::ranges::all_of(scene.tracks, [top](const auto& track) {
        return std::ranges::all_of(track->profile.points(),
                                   [top](const GradientPoint& point) { return point.level > top - leastFall; });
    });
}

/// Moves the sorting track's ends in from its junctions to their fouling points.
void keepClear(HumpRoute& route, Hump& hump, const Scene& scene) {
    const auto foulingLength = [&](std::size_t points) {
        double& known = hump.foulingLengths[points];
        return known = known > 0.0 ? known : foulingLengthOf(scene, hump.railway.points[points]);
    };
    for (const RoutePoints& points : route.points) {
        if (points.facing) {
            route.clearFrom = std::max(route.clearFrom, points.toe + foulingLength(points.setting.points));
        }
    }
    const HumpLeg& last = route.legs.back();
    for (const PointsSetting& far : settingsFor(hump.railway.besideEnd(last.edge, last.sign), last.edge, -last.sign)) {
        route.end = std::min(route.end, last.extent.to - foulingLength(far.points));
    }
    route.end = std::max(route.end, 0.0);
    route.clearFrom = std::min(route.clearFrom, route.end);
}

Result<Hump> completed(const Scene& scene, Railway railway, const RailSpot& crest, std::vector<HumpRoute> routes) {
    constexpr double shortestRoute = 20.0;
    std::erase_if(routes, [](const HumpRoute& route) { return route.end < shortestRoute; });
    if (routes.empty()) {
        return fail("no sorting track lies beyond the crest on {}", nameOf(scene, railway.edges[crest.edge].track));
    }
    Hump hump{.railway = std::move(railway),
              .crest = crest,
              .routes = std::move(routes),
              .settings = scene.shunting.hump,
              .running = scene.shunting.running};
    constexpr double longestWagon = 60.0;
    hump.approach = approachTo(hump.railway, crest, longestWagon * hump.settings.wagonsPerCut);
    hump.foulingLengths.resize(hump.railway.points.size());
    const auto lay = [&](const std::vector<HumpLeg>& legs) {
        for (const HumpLeg& leg : legs) {
            if (RailEdge& edge = hump.railway.edges[leg.edge]; edge.pieces.empty()) {
                edge.pieces = piecesOf(scene, edge);
            }
        }
    };
    lay(hump.approach);
    for (HumpRoute& route : hump.routes) {
        lay(route.legs);
        keepClear(route, hump, scene);
        layOut(route, hump.railway, hump.approach);
    }
    const auto isStub = [](const HumpRoute& route) { return route.end - route.clearFrom < shortestSortingTrack; };
    if (!std::ranges::all_of(hump.routes, isStub)) {
        std::erase_if(hump.routes, isStub);
    }
    return hump;
}

} // namespace

Result<Hump> humpAt(const Scene& scene, Railway railway, const RailSpot& crest) {
    std::vector<HumpRoute> routes = routesFrom(railway, crest);
    return completed(scene, std::move(railway), crest, std::move(routes));
}

Result<Hump> humpOf(const Scene& scene) {
    const Top top = topOf(scene);
    if (top.track == nullptr) {
        return fail("there is no track, so there is no hump");
    }
    if (isLevel(scene, top.level)) {
        return fail("there is no crest: no track lies lower than {}", top.track->name);
    }
    Railway railway = bareRailwayOf(scene);
    const HumpDirection direction = scene.shunting.hump.direction;
    std::array<RailSpot, 2> crests{spotOn(railway, top.track->id, top.extent.from),
                                   spotOn(railway, top.track->id, top.extent.to)};
    crests[0].sign = -1.0;
    std::array<std::vector<HumpRoute>, 2> routes;
    if (direction != HumpDirection::TowardsEnd) {
        routes[0] = routesFrom(railway, crests[0]);
    }
    if (direction != HumpDirection::TowardsStart) {
        routes[1] = routesFrom(railway, crests[1]);
    }
    const auto merit = [](const std::vector<HumpRoute>& some) {
        return std::pair(some.size(), some.empty() ? 0.0 : some.front().end);
    };
    const std::size_t side = merit(routes[0]) > merit(routes[1]) ? 0 : 1;
    return completed(scene, std::move(railway), crests[side], std::move(routes[side]));
}

} // namespace yardwright
