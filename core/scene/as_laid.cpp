#include "core/scene/as_laid.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Metres by which the centre lines are further apart at a heel than the gauge.
constexpr double pastFrog = 0.4;

constexpr std::array lengthSteps{10.0, 15.0, 20.0, 25.0, 30.0, 40.0, 50.0, 65.0, 80.0, 100.0};

constexpr std::string_view measuredSource =
    translatable("Its length is measured on the track, and the other figures follow from that");
constexpr std::string_view mappedSource = translatable(
    "Its radius is the map's, its length is measured on the track, and the other figures follow from that");

} // namespace

Divergence divergenceOf(const Scene& scene, const Turnout& turnout) {
    const Track& parent = scene.tracks.at(turnout.parent);
    const Track& branch = scene.tracks.at(turnout.branch.track);
    const double toe = distanceOf(branch, turnout.branch.side);
    const auto at = [&](double along) {
        const Pose beside = parent.plan.poseAt(turnout.distance + turnout.sign() * along);
        const Vec2 point = branch.plan.poseAt(toe - outwardSign(turnout.branch.side) * along).point;
        return Divergence{along, turnout.sign() * beside.local(point).y()};
    };
    const double wanted = parent.gauge + pastFrog;
    const double parentRoom = turnout.sign() > 0.0 ? parent.length() - turnout.distance : turnout.distance;
    const double most = std::max(std::min({lengthSteps.back(), branch.length(), parentRoom}), shortestTrack);
    constexpr double step = 4.0;
    Divergence before;
    while (before.length < most) {
        const Divergence next = at(std::min(before.length + step, most));
        if (std::abs(next.spread) >= wanted) {
            const double share = (wanted - std::abs(before.spread)) / (std::abs(next.spread) - std::abs(before.spread));
            return at(std::lerp(before.length, next.length, share));
        }
        before = next;
    }
    return before;
}

Turnout describedAsLaid(const Scene& scene, Turnout turnout, std::optional<double> radius) {
    const Divergence divergence = divergenceOf(scene, turnout);
    const double length =
        std::ranges::min(lengthSteps, {}, [&](double step) { return std::abs(step - divergence.length); });
    const Range& radii = fieldOf<TurnoutType>("radius").info.range;
    const bool stated = radius && *radius >= radii.least && *radius <= radii.most;
    // The figures are those of one arc from toe to heel, on standard gauge.
    const double spread = Track().gauge + pastFrog;
    turnout.type = {.name = stated ? fmt::format("As laid, R {:g}, {:g} m", *radius, length)
                                   : fmt::format("As laid, {:g} m", length),
                    .radius = stated ? *radius : std::round(length * length / (2.0 * spread)),
                    .angle = 2.0 * std::atan(spread / length),
                    .toeLength = 0.4 * length,
                    .heelLength = 0.6 * length,
                    .source = std::string(stated ? mappedSource : measuredSource),
                    .shape = TurnoutShape::AsLaid};
    turnout.hand = divergence.spread >= 0.0 ? Hand::Left : Hand::Right;
    return turnout;
}

Turnout describedAgain(const Scene& scene, const Turnout& turnout) {
    const bool stated = turnout.type.source == mappedSource;
    return describedAsLaid(scene, turnout, stated ? std::optional(turnout.type.radius) : std::nullopt);
}

double roomFrom(const Scene& scene, const TrackSpot& spot, double sign) {
    const Track& track = scene.tracks.at(spot.track);
    double room = sign > 0.0 ? track.length() - spot.distance : spot.distance;
    const auto meet = [&](double distance, double share) {
        if (const double ahead = sign * (distance - spot.distance); ahead > shortestTrack) {
            room = std::min(room, share * ahead);
        }
    };
    for (const auto& turnout : scene.turnouts.referringTo(spot.track)) {
        if (turnout->parent == spot.track) {
            meet(turnout->distance, turnout->sign() == sign ? 1.0 : 0.5);
        }
        if (turnout->branch.track == spot.track) {
            meet(distanceOf(track, turnout->branch.side), 0.5);
        }
    }
    for (const auto& diamond : scene.diamonds.referringTo(spot.track)) {
        for (const TrackSpot& other : {diamond->firstSpot(), diamond->secondSpot()}) {
            if (other.track == spot.track) {
                meet(other.distance, 0.5);
            }
        }
    }
    return std::max(room, 0.0);
}

Diamond withReachThatFits(const Scene& scene, Diamond diamond) {
    // Short of the room, so that a slip road keeps its order with whatever comes next.
    constexpr double share = 0.95;
    const double least = fieldOf<Diamond>("reach").info.range.least;
    for (const TrackSpot& spot : {diamond.firstSpot(), diamond.secondSpot()}) {
        for (const double sign : {-1.0, 1.0}) {
            diamond.reach = std::max(std::min(diamond.reach, share * roomFrom(scene, spot, sign)), least);
        }
    }
    return diamond;
}

} // namespace yardwright
