#include "core/scene/fouling.h"

#include "core/scene/network.h"

namespace yardwright {
namespace {

/// One of a turnout's two tracks, by distance from the toe.
struct Leg {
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
    double spare = 0.0; ///< Metres by which the tracks are further apart than they need be.
};

Spread spreadAt(const RuleSet& rules, const Leg& parent, const Leg& branch, double alongBranch) {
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
    return {{alongParent, alongBranch, (onParent.position + onBranch.position) / 2.0, local.norm() >= needed},
            local.norm() - needed};
}

} // namespace

FoulingPoint foulingPointOf(const Scene& scene, const Turnout& turnout) {
    const Leg parent{scene, turnout.parent, turnout.distance, turnout.sign()};
    const Leg branch{scene, turnout.branch.track,
                     distanceOf(scene.tracks.at(turnout.branch.track), turnout.branch.side),
                     -outwardSign(turnout.branch.side)};
    const auto spread = [&](double along) { return spreadAt(scene.rules, parent, branch, along); };
    const double reach = std::max(foulingReach, scene.tracks.at(branch.track).length());
    Spread near{{}, -scene.rules.foulingSpacing};
    Spread far = spread(turnout.type.length());
    while (far.point.alongBranch < reach && !far.point.reached) {
        near = std::exchange(far, spread(std::min(1.1 * far.point.alongBranch, reach)));
    }
    // False position, in which an end that stays counts for less each time (the Illinois method).
    constexpr double close = 1e-5;
    bool farMoved = true;
    while (far.point.reached && far.point.alongBranch - near.point.alongBranch > close) {
        const Interval inner = Interval{near.point.alongBranch, far.point.alongBranch}.grown(-close / 2.5);
        const double share = near.spare < far.spare ? near.spare / (near.spare - far.spare) : 0.5;
        const Spread next = spread(std::lerp(inner.from, inner.to, share));
        if (std::exchange(farMoved, next.point.reached) == next.point.reached) {
            (farMoved ? near : far).spare /= 2.0;
        }
        (farMoved ? far : near) = next;
    }
    return far.point;
}

double foulingReachOf(const Scene& scene, const Diamond& diamond) {
    const double angle = crossingAngle(diamond, scene.tracks.at(diamond.first), scene.tracks.at(diamond.second));
    return std::min(scene.rules.foulingSpacing / std::abs(std::sin(angle)), foulingReach);
}

std::vector<FouledStretch> fouledStretchesOf(const Scene& scene, Id track) {
    std::vector<FouledStretch> fouled;
    for (const Continuation& part : jointedRun(scene, track, foulingReach)) {
        const auto foul = [&](Id cause, double toe, double onward) {
            fouled.push_back({cause, part.toOurs(toe), part.toOurs(toe + onward)});
        };
        for (const auto& turnout : scene.turnouts.referringTo(part.track)) {
            const FoulingPoint fouling = foulingPointOf(scene, *turnout);
            if (turnout->parent == part.track) {
                foul(turnout->id, turnout->distance, turnout->sign() * fouling.alongParent);
            }
            if (const Port& port = turnout->branch; port.track == part.track) {
                foul(turnout->id, distanceOf(scene.tracks.at(port.track), port.side),
                     -outwardSign(port.side) * fouling.alongBranch);
            }
        }
        for (const auto& diamond : scene.diamonds.referringTo(part.track)) {
            const double reach = foulingReachOf(scene, *diamond);
            for (const TrackSpot& spot : {diamond->firstSpot(), diamond->secondSpot()}) {
                if (spot.track == part.track) {
                    foul(diamond->id, spot.distance, -reach);
                    foul(diamond->id, spot.distance, reach);
                }
            }
        }
    }
    return fouled;
}

Interval usableExtent(const Scene& scene, Id track) {
    std::vector<Interval> fouled;
    std::vector<double> foulingPoints;
    for (const FouledStretch& stretch : fouledStretchesOf(scene, track)) {
        fouled.push_back(stretch.extent());
        foulingPoints.push_back(stretch.foulingPoint);
    }
    const auto merit = [&foulingPoints](const Interval& stretch) {
        return std::pair(
            std::ranges::count(foulingPoints, stretch.from) + std::ranges::count(foulingPoints, stretch.to) > 0,
            stretch.length());
    };
    const std::vector<Interval> clear = subtract({0.0, scene.tracks.at(track).length()}, fouled);
    return clear.empty() ? Interval{} : std::ranges::max(clear, {}, merit);
}

} // namespace yardwright
