#include "core/scene/shunting/hump_site.h"

#include "core/scene/edits/names.h"
#include "core/scene/edits/removal.h"
#include "core/scene/shunting/hump_of.h"
#include "core/scene/shunting/railway_of.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

/// A spot at the toe where the first two routes part, which faces the points.
std::optional<RailSpot> firstToeOf(const std::vector<HumpRoute>& routes) {
    if (routes.size() < 2) {
        return std::nullopt;
    }
    const std::vector<HumpLeg>& legs = routes.front().legs;
    std::size_t shared = legs.size();
    for (const HumpRoute& route : routes) {
        const auto parting = std::ranges::mismatch(legs, route.legs, {}, &HumpLeg::edge, &HumpLeg::edge).in1;
        shared = std::min(shared, static_cast<std::size_t>(parting - legs.begin()));
    }
    const HumpLeg& last = legs[shared - 1];
    return RailSpot{last.edge, last.onEdge(last.extent.to), last.sign};
}

/// The plain track before a toe, and whether it ends there.
std::pair<double, bool> roomBefore(const Scene& scene, const Railway& railway, const RailSpot& toe) {
    constexpr double enough = 2000.0;
    const std::vector<HumpLeg> legs = approachTo(railway, toe, enough);
    if (const std::vector<RoutePoints> points = pointsAlong(railway, legs); !points.empty()) {
        const RoutePoints& last = points.back();
        return {-last.toe - (last.facing ? foulingLengthOf(scene, railway.points[last.setting.points]) : 0.0), false};
    }
    return {-legs.front().extent.from, railway.onwardFrom(legs.front().edge, -legs.front().sign).empty()};
}

/// The first toe of the largest fan beyond any of the spots; of equals, that with the longest lead.
std::optional<RailSpot> largestFanOf(const Scene& scene, const Railway& railway, const std::vector<RailSpot>& spots) {
    std::optional<RailSpot> best;
    std::pair<std::size_t, double> most;
    for (const RailSpot& spot : spots) {
        const std::vector<HumpRoute> routes = routesFrom(railway, spot);
        if (const auto toe = firstToeOf(routes); toe && railway.edges[toe->edge].track != Id::None) {
            const std::pair merit(routes.size(), roomBefore(scene, railway, *toe).first);
            best = merit > most ? toe : best;
            most = std::max(most, merit);
        }
    }
    return best;
}

std::vector<RailSpot> beforeAllPoints(const Railway& railway) {
    std::vector<RailSpot> spots;
    for (const RailPoints& points : railway.points) {
        for (const RailEnd& heel : points.heels) {
            for (const Way& way : railway.nodes[heel.node].sides[1 - heel.side]) {
                spots.push_back({way.edge, railway.entryOf(way), -way.sign});
            }
        }
    }
    return spots;
}

/// Both ways into the track that is to have the crest, or else into all that is classed as a hump, as on a level map.
std::vector<RailSpot> beforeMarkedHumps(const Scene& scene, const Railway& railway) {
    const auto chosen = scene.tracks.find(scene.shunting.hump.track);
    const HumpDirection direction = scene.shunting.hump.direction;
    std::vector<RailSpot> spots;
    for (const auto& track : scene.tracks) {
        for (std::size_t i = 0; i < track->classes.size(); ++i) {
            if (chosen ? track != chosen : track->classes[i].trackClass != TrackClass::Hump) {
                continue;
            }
            if (direction != HumpDirection::TowardsStart) {
                spots.push_back(spotOn(railway, track->id, classExtent(*track, i).from));
            }
            if (direction != HumpDirection::TowardsEnd) {
                spots.emplace_back(spotOn(railway, track->id, classExtent(*track, i).to)).sign = -1.0;
            }
        }
    }
    return spots;
}

/// That of a hump that is meant as one, and not just the scene's highest place.
std::optional<RailSpot> fanBeyondHump(const Scene& scene) {
    const Result<Hump> hump = humpOf(scene);
    if (!hump) {
        return std::nullopt;
    }
    const RailEdge& top = hump->railway.edges[hump->crest.edge];
    const bool meant = top.track == scene.shunting.hump.track ||
                       classAt(scene.tracks.at(top.track), top.start + hump->crest.distance) == TrackClass::Hump;
    const auto toe = firstToeOf(hump->routes);
    return meant && toe && hump->railway.edges[toe->edge].track != Id::None ? toe : std::nullopt;
}

Result<HumpSite> siteAt(const Scene& scene, Railway railway, const RailSpot& toe) {
    const RailEdge& edge = railway.edges[toe.edge];
    HumpLead lead(scene, {edge.track, edge.start + toe.distance}, toe.sign);
    const auto [room, freeStart] = roomBefore(scene, railway, toe);
    const Id first =
        railway.points[std::ranges::min(railway.onwardFrom(toe.edge, toe.sign), {}, &Way::points).points].id;
    return humpAt(scene, std::move(railway), toe).map([&, plain = room, free = freeStart](Hump fan) {
        const double jointed = -lead.extent().from;
        return HumpSite{std::move(fan), first, std::move(lead), std::clamp(plain, 0.0, jointed),
                        free && plain < jointed + shortestTrack};
    });
}

} // namespace

Result<HumpSite> humpSiteOf(const Scene& scene) {
    Railway railway = bareRailwayOf(scene);
    std::optional<RailSpot> toe = fanBeyondHump(scene);
    toe = toe ? toe : largestFanOf(scene, railway, beforeMarkedHumps(scene, railway));
    toe = toe ? toe : largestFanOf(scene, railway, beforeAllPoints(railway));
    if (toe) {
        if (Result<HumpSite> site = siteAt(scene, std::move(railway), *toe); !site || site->fan.routes.size() > 1) {
            return site;
        }
    }
    return fail("a hump needs a fan of two sorting tracks or more, each with {} clear of fouling points",
                formatQuantity(shortestSortingTrack, Unit::Metres));
}

Result<std::pair<Scene, HumpSite>> withEndlessLead(Scene scene, const HumpSite& site) {
    constexpr double endless = 2000.0;
    for (const Continuation& part : site.lead.parts()) {
        for (const auto& turnout : turnoutsOn(scene, part.track)) {
            if (part.toOurs(turnout->distance) < -shortestTrack) {
                removeWithDependants(scene, turnout->id);
            }
        }
        for (const auto& diamond : scene.diamonds.referringTo(part.track)) {
            if (part.toOurs(diamond->first == part.track ? diamond->firstDistance : diamond->secondDistance) < 0.0) {
                scene.diamonds.erase(diamond->id);
            }
        }
    }
    const Continuation& first = site.lead.parts().front();
    const Port start{first.track, first.sign > 0.0 ? Side::Start : Side::End};
    if (const auto turnout = turnoutAt(scene, start)) {
        removeWithDependants(scene, turnout->id);
    } else if (const auto joint = jointAt(scene, start)) {
        scene.joints.erase(joint->id);
    } else if (const auto stop = bufferStopAt(scene, start)) {
        scene.bufferStops.erase(stop->id);
    }
    const Track& track = scene.tracks.at(start.track);
    const Id added = scene.newId();
    scene.tracks.put({added, Namer(scene).like(track.name), Alignment({{outwardPose(track, start.side), endless}}),
                      Profile::straight(endless, site.lead.levelAt(site.lead.extent().from))});
    scene.joints.put({scene.newId(), start, {added, Side::Start}});

    Railway railway = bareRailwayOf(scene);
    const Continuation& part = site.lead.partAt(-shortestTrack / 2.0);
    RailSpot toe = spotOn(railway, part.track, part.toTheirs(-shortestTrack / 2.0));
    toe = {toe.edge, part.sign > 0.0 ? railway.edges[toe.edge].length : 0.0, part.sign};
    return siteAt(scene, std::move(railway), toe).map([&scene](HumpSite wider) {
        return std::pair(scene, std::move(wider));
    });
}

} // namespace yardwright
