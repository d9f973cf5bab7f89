#include "core/scene/fouling.h"

#include "core/scene/network.h"

namespace yardwright {
namespace {

/// One of a turnout's two tracks, by distance from the toe.
struct Route {
    const Scene& scene;
    Id track;
    double toe;
    double sign;

    /// The heading points away from the toe, and the curvature has no sign.
    [[nodiscard]] TrackPoint at(double fromToe) const {
        const double distance = toe + sign * fromToe;
        const Continuation place = locate(scene, track, distance);
        const Track& there = scene.tracks.at(place.track);
        TrackPoint point = pointAt(there, place.toTheirs(distance));
        point.heading += sign * place.sign < 0.0 ? pi : 0.0;
        point.curvature = Interval{0.0, there.length()}.contains(point.distance) ? std::abs(point.curvature) : 0.0;
        return point;
    }
};

struct Spread {
    FoulingPoint point;
    bool clear = false;
};

Spread spreadAt(const RuleSet& rules, const Route& parent, const Route& branch, double alongBranch) {
    const TrackPoint onBranch = branch.at(alongBranch);
    double alongParent = alongBranch;
    TrackPoint onParent;
    Vec2 local;
    for (int step = 0; step < 4; ++step) {
        onParent = parent.at(alongParent);
        local = Pose{onParent.position.head<2>(), onParent.heading}.local(onBranch.position.head<2>());
        if (std::abs(local.x()) < 1e-7) {
            break;
        }
        alongParent += local.x();
    }
    const double needed = foulingSpacingOn(rules, std::max(onParent.curvature, onBranch.curvature));
    return {{alongParent, alongBranch, (onParent.position + onBranch.position) / 2.0}, local.norm() >= needed};
}

} // namespace

FoulingPoint foulingPointOf(const Scene& scene, const Turnout& turnout) {
    const Route parent{scene, turnout.parent, turnout.distance, turnout.sign()};
    const Route branch{scene, turnout.branch.track,
                       distanceOf(scene.tracks.at(turnout.branch.track), turnout.branch.side),
                       -outwardSign(turnout.branch.side)};
    const auto spread = [&](double along) { return spreadAt(scene.rules, parent, branch, along); };
    constexpr double stride = 4.0;
    Interval bracket{0.0, turnout.type.length()};
    while (bracket.to < foulingReach && !spread(bracket.to).clear) {
        bracket = {bracket.to, std::min(bracket.to + stride, foulingReach)};
    }
    while (bracket.length() > 1e-5) {
        (spread(bracket.middle()).clear ? bracket.to : bracket.from) = bracket.middle();
    }
    return spread(bracket.to).point;
}

Interval usableExtent(const Scene& scene, Id track) {
    std::vector<Interval> fouled;
    for (const Continuation& part : jointedRun(scene, track, foulingReach)) {
        for (const auto& turnout : scene.turnouts.referringTo(part.track)) {
            const FoulingPoint fouling = foulingPointOf(scene, *turnout);
            if (turnout->parent == part.track) {
                const double toe = turnout->distance;
                fouled.push_back(part.toOurs(Interval::between(toe, toe + turnout->sign() * fouling.alongParent)));
            }
            if (const Port& port = turnout->branch; port.track == part.track) {
                const double toe = distanceOf(scene.tracks.at(port.track), port.side);
                fouled.push_back(
                    part.toOurs(Interval::between(toe, toe - outwardSign(port.side) * fouling.alongBranch)));
            }
        }
    }
    const std::vector<Interval> clear = subtract({0.0, scene.tracks.at(track).length()}, fouled);
    return clear.empty() ? Interval{} : std::ranges::max(clear, {}, &Interval::length);
}

} // namespace yardwright
