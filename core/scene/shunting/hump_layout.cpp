#include "core/scene/shunting/hump_layout.h"

#include "core/scene/edits/fan_levels.h"
#include "core/scene/edits/fixture_edits.h"
#include "core/scene/edits/names.h"
#include "core/scene/shunting/railway_of.h"

namespace yardwright {
namespace {

// Metres before the first toe, and between things, that leave room for vertical curves.
constexpr double gradeEnd = 4.0;
constexpr double masterEnd = 8.0;
constexpr double kneeRoom = 8.0;
constexpr double shortestRamp = 20.0;
constexpr double shortestAscent = 30.0;
constexpr double footRoom = 10.0;

double kneeOf(const HumpLayout& layout) {
    return -(masterEnd + layout.masterLength + kneeRoom);
}

double kneeHeightOf(const HumpLayout& layout) {
    return gradeEnd * HumpLayout::switchZone - (kneeOf(layout) + gradeEnd) * HumpLayout::brakeGrade;
}

double sagRadiusOf(const RuleSet& rules) {
    return std::max(rules.of(TrackClass::Hump).sagRadius, 400.0);
}

/// One that does for a slight change of gradient anywhere in the yard.
double sidingRadiusOf(const RuleSet& rules) {
    double radius = sagRadiusOf(rules);
    for (const ClassRules& limits : {rules.of(TrackClass::Siding), rules.of(TrackClass::Standing)}) {
        radius = std::max({radius, limits.crestRadius, limits.sagRadius, limits.tightVerticalRadius});
    }
    return radius;
}

/// The levels up to the foot of the ascent, which comes last. They stay as they are as far as they can.
Result<std::vector<GradientPoint>> approachOf(const Scene& scene, const HumpSite& site, const GradientPoint& crest) {
    const HumpLead& lead = site.lead;
    const double limit = -site.room + (site.freeStart ? 0.0 : footRoom);
    const double oldFoot = std::max(lead.humpStart(), -site.room + footRoom);
    const auto ascent = [&](double distance) { return crest.level - HumpLayout::ascent * (crest.distance - distance); };
    const auto ground = [&](double distance) { return lead.levelAt(std::min(distance, oldFoot)); };
    const double nearest = crest.distance - shortestAscent;
    double foot = nearest;
    constexpr double furthest = 1000.0;
    constexpr double stride = 0.5;
    while (ascent(foot) > ground(foot) && foot > nearest - furthest) {
        foot -= stride;
    }
    if (site.freeStart && foot < limit + footRoom && nearest >= limit) {
        return std::vector<GradientPoint>{{lead.extent().from, ascent(lead.extent().from)}};
    }
    if (const double missing = limit - (site.freeStart ? nearest : foot); missing > 0.0) {
        return fail("the lead is at least {} too short: a hump needs {} of track without a junction before {}",
                    formatQuantity(std::ceil(missing), Unit::Metres),
                    formatQuantity(std::ceil(missing + site.room), Unit::Metres), nameOf(scene, site.firstPoints));
    }
    // Where the ground is higher than the ascent's foot, the approach falls to it from as far back as it can.
    const bool falls = foot == nearest;
    if (!falls && ascent(foot) <= ground(foot)) {
        // Just where the two meet, which lies within the last step.
        const double above = ascent(foot + stride) - ground(foot + stride);
        foot += stride * (1.0 - above / (above - ascent(foot) + ground(foot)));
    }
    const double kept = falls ? -site.room + footRoom : std::min(oldFoot, foot);
    std::vector<GradientPoint> points = lead.pointsBefore(kept - footRoom / 2.0);
    if (kept < foot - 2.0 * footRoom) {
        points.push_back({kept, lead.levelAt(kept), sidingRadiusOf(scene.rules)});
    }
    points.push_back({foot, falls ? ascent(foot) : ground(foot), sagRadiusOf(scene.rules)});
    return points;
}

/// The first place for a retarder past the fouling point, by a margin in which a slowed cut is clear of the next.
/// A straight is preferred to a curve.
std::optional<Retarder> trackRetarderOn(const Scene& scene, const HumpSite& site, const HumpRoute& route,
                                        double length) {
    constexpr double margin = 30.0;
    constexpr int sought = 80;
    constexpr double roomBeyond = 30.0;
    std::optional<Retarder> curved;
    for (int metres = 0; metres <= sought; ++metres) {
        const double from = std::ceil(route.clearFrom) + margin + metres;
        const auto leg = std::ranges::find_if(route.legs, [&](const HumpLeg& each) {
            return each.extent.contains(from) && each.extent.contains(from + length);
        });
        if (leg == route.legs.end() || from + length + roomBeyond > route.end) {
            continue;
        }
        const RailEdge& edge = site.fan.railway.edges[leg->edge];
        const Retarder retarder{
            .track = edge.track, .distance = edge.start + leg->onEdge(from + length / 2.0), .length = length};
        if (scene.tracks.at(edge.track).plan.greatestCurvature(retarder.extent()) == 0.0) {
            return retarder;
        }
        curved = curved ? curved : retarder;
    }
    return curved;
}

/// Where the switch zone gives way to the tracks' gradient: no further than `most`.
double zoneEndOf(const Scene& scene, const HumpSite& site, double most) {
    const auto isOnPoints = [&](double distance) {
        return std::ranges::any_of(site.fan.routes, [&](const HumpRoute& route) {
            return std::ranges::any_of(route.points, [&](const RoutePoints& points) {
                const auto turnout = scene.turnouts.find(site.fan.railway.points[points.setting.points].id);
                const double length = turnout ? turnout->type.length() : 0.0;
                return Interval::between(points.toe, points.toe + (points.facing ? length : -length))
                    .grown(gradeEnd)
                    .contains(distance);
            });
        });
    };
    double end = std::floor(std::min(most, site.lead.extent().to - footRoom));
    while (!scene.rules.turnoutsInVerticalCurves && end > 0.0 && isOnPoints(end)) {
        end -= 1.0;
    }
    return end;
}

Result<std::vector<GradientPoint>> profileOf(const Scene& scene, const HumpSite& site, const HumpLayout& layout,
                                             double zoneEnd) {
    const double toe = site.lead.levelAt(0.0);
    const GradientPoint crest{-layout.descent(), toe + layout.height,
                              std::max(scene.rules.of(TrackClass::Hump).crestRadius, 250.0)};
    return approachOf(scene, site, crest).map([&](std::vector<GradientPoint> points) {
        const double sag = sagRadiusOf(scene.rules);
        points.push_back(crest);
        points.push_back({kneeOf(layout), toe + kneeHeightOf(layout), sag});
        const double zone = zoneEnd > 0.0 ? HumpLayout::switchZone : layout.trackGradient;
        points.push_back({-gradeEnd, toe + gradeEnd * zone, sag});
        if (zoneEnd > 0.0) {
            points.push_back({zoneEnd, toe - zoneEnd * zone, sidingRadiusOf(scene.rules)});
        }
        const double end = site.lead.extent().to;
        points.push_back({end, points.back().level - (end - points.back().distance) * layout.trackGradient});
        return points;
    });
}

/// One retarder for each of the lead's tracks that the master lies on.
std::vector<Retarder> mastersOf(const Scene& scene, const HumpLead& lead, double length) {
    std::vector<Retarder> masters;
    const Interval wanted{-masterEnd - length, -masterEnd};
    for (const Continuation& part : lead.parts()) {
        const Interval on = part.toOurs({0.0, scene.tracks.at(part.track).length()}).within(wanted);
        if (on.length() >= 1.0) {
            masters.push_back({.name = translated("Master retarder 1"),
                               .track = part.track,
                               .distance = part.toTheirs(on.middle()),
                               .length = on.length()});
        }
    }
    return masters;
}

/// The lead, the routes, and the rest of any yard that they belong to.
std::set<Id> tracksOf(const Scene& scene, const HumpSite& site) {
    std::set<Id> tracks;
    for (const Continuation& part : site.lead.parts()) {
        tracks.insert(part.track);
    }
    for (const HumpRoute& route : site.fan.routes) {
        for (const HumpLeg& leg : route.legs) {
            tracks.insert(site.fan.railway.edges[leg.edge].track);
        }
        for (const auto& yard : scene.yards.referringTo(route.track)) {
            tracks.insert(yard->tracks.begin(), yard->tracks.end());
        }
    }
    return tracks;
}

Result<Scene> withRetarders(Result<Scene> scene, const std::vector<Retarder>& retarders) {
    for (auto retarder = retarders.begin(); retarder != retarders.end() && scene; ++retarder) {
        const std::string name = Namer(*scene).like(retarder->name);
        scene = placeRetarder(std::move(*scene), *retarder).and_then([&name](Scene placed) {
            const Id id = placed.lastId;
            return rename(std::move(placed), id, name);
        });
    }
    return scene;
}

} // namespace

double HumpLayout::leastHeight() const {
    return kneeHeightOf(*this) + shortestRamp * ramp;
}

double HumpLayout::descent() const {
    return (height - kneeHeightOf(*this)) / ramp - kneeOf(*this);
}

std::set<Id> retardersOn(const Scene& scene, const HumpSite& site) {
    std::set<Id> retarders;
    for (const HumpRoute& route : site.fan.routes) {
        for (const BrakePosition& brake : route.brakes) {
            for (const std::size_t retarder : brake.retarders) {
                retarders.insert(site.fan.railway.retarders[retarder].id);
            }
        }
    }
    for (const Continuation& part : site.lead.parts()) {
        for (const auto& retarder : scene.retarders.referringTo(part.track)) {
            if (Interval{-site.room, 0.0}.contains(part.toOurs(retarder->distance))) {
                retarders.insert(retarder->id);
            }
        }
    }
    return retarders;
}

Result<Scene> withHump(Scene scene, const HumpSite& site, const HumpLayout& layout) {
    for (const Id old : retardersOn(scene, site)) {
        scene.retarders.erase(old);
    }
    std::vector<Retarder> retarders = mastersOf(scene, site.lead, layout.masterLength);
    // The switch zone, in which an easy roller gains speed, ends with its curve before the nearest track retarder.
    double zoneEnd = std::numeric_limits<double>::infinity();
    for (const HumpRoute& route : site.fan.routes) {
        std::optional<Retarder> retarder = trackRetarderOn(scene, site, route, layout.trackRetarderLength);
        if (!retarder) {
            return fail("{} has {} beyond its fouling point, and needs {} for its retarder and a wagon",
                        nameOf(scene, route.track),
                        formatQuantity(std::floor(route.end - route.clearFrom), Unit::Metres),
                        formatQuantity(layout.trackRetarderLength + 61.0, Unit::Metres));
        }
        retarder->name = translated("{} retarder", nameOf(scene, route.track));
        const double middle = *route.distanceOf(spotOn(site.fan.railway, retarder->track, retarder->distance));
        zoneEnd = std::min(zoneEnd, middle - retarder->length / 2.0 - kneeRoom);
        retarders.push_back(std::move(*retarder));
    }
    Result<std::vector<GradientPoint>> points = profileOf(scene, site, layout, zoneEndOf(scene, site, zoneEnd));
    if (!points) {
        return failure(points);
    }
    const double crest = -layout.descent();
    const double foot = (std::ranges::find(*points, crest, &GradientPoint::distance) - 1)->distance;
    site.lead.shape(scene, std::move(*points), {foot - footRoom, 0.0});
    const Continuation& top = site.lead.partAt(crest);
    scene.shunting.hump.track = top.track;
    scene.shunting.hump.direction = top.sign > 0.0 ? HumpDirection::TowardsEnd : HumpDirection::TowardsStart;
    const std::set<Id> tracks = tracksOf(scene, site);
    return withRetarders(spreadLevels(std::move(scene), site.lead.partAt(0.0).track, tracks), retarders);
}

} // namespace yardwright
