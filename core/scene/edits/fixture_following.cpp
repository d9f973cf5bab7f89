#include "core/scene/edits/fixture_following.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Calls `change` with the track and distance of each fixture's place on the track. It returns whether the
/// direction has turned round.
template <typename Change>
void forEachPlace(Scene& draft, Id track, Change change) {
    for (const auto& old : draft.retarders.referringTo(track)) {
        Retarder retarder = *old;
        change(retarder.track, retarder.distance);
        draft.retarders.put(std::move(retarder));
    }
    for (const auto& old : draft.diamonds.referringTo(track)) {
        Diamond diamond = *old;
        const bool single = diamond.slips == Slips::Left || diamond.slips == Slips::Right;
        if (old->first == track && change(diamond.first, diamond.firstDistance) && single) {
            diamond.slips = diamond.slips == Slips::Left ? Slips::Right : Slips::Left;
        }
        if (old->second == track) {
            change(diamond.second, diamond.secondDistance);
        }
        draft.diamonds.put(std::move(diamond));
    }
}

} // namespace

void remapFixtures(Scene& draft, Id track, const std::function<double(double)>& map) {
    forEachPlace(draft, track, [&map](Id& /*on*/, double& distance) {
        distance = map(distance);
        return false;
    });
}

void handOverFixtures(Scene& draft, Id track, double from, const Continuation& to) {
    forEachPlace(draft, track, [&](Id& on, double& distance) {
        if (distance < from) {
            return false;
        }
        on = to.track;
        distance = std::max(to.toTheirs(distance), 0.0);
        return to.sign < 0.0;
    });
}

std::optional<std::pair<double, double>> crossingNear(const Track& first, double firstDistance, const Track& second,
                                                      double secondDistance) {
    for (int step = 0; step < 40; ++step) {
        const Pose one = first.plan.poseAt(firstDistance);
        const Pose two = second.plan.poseAt(secondDistance);
        const Vec2 apart = two.point - one.point;
        if (apart.norm() < samePlace) {
            const bool onBoth = Interval{0.0, first.length()}.contains(firstDistance) &&
                                Interval{0.0, second.length()}.contains(secondDistance);
            const bool twoPlaces = first.id != second.id || std::abs(firstDistance - secondDistance) > 1.0;
            return onBoth && twoPlaces ? std::optional(std::pair(firstDistance, secondDistance)) : std::nullopt;
        }
        const double slant = cross(directionOf(one.heading), directionOf(two.heading));
        if (std::abs(slant) < 1e-6) {
            break;
        }
        firstDistance += cross(apart, directionOf(two.heading)) / slant;
        secondDistance += cross(apart, directionOf(one.heading)) / slant;
    }
    return std::nullopt;
}

Result<void> reseatFixtures(Scene& draft, Id track) {
    const double length = draft.tracks.at(track).length();
    for (const auto& old : draft.retarders.referringTo(track)) {
        Retarder retarder = *old;
        if (!Interval{0.0, length}.contains(retarder.distance)) {
            const double half = std::min(retarder.length, length) / 2.0;
            retarder.distance = std::clamp(retarder.distance, half, length - half);
        }
        draft.retarders.put(std::move(retarder));
    }
    for (const auto& old : draft.diamonds.referringTo(track)) {
        Diamond diamond = *old;
        const Track& first = draft.tracks.at(diamond.first);
        const Track& second = draft.tracks.at(diamond.second);
        const auto crossing = crossingNear(first, diamond.firstDistance, second, diamond.secondDistance);
        if (!crossing) {
            return fail("{} would no longer cross {} at {}: delete that first", first.name, second.name, diamond.name);
        }
        std::tie(diamond.firstDistance, diamond.secondDistance) = *crossing;
        draft.diamonds.put(std::move(diamond));
    }
    return {};
}

void releaseYardOf(Scene& draft, Id track) {
    for (const auto& yard : draft.yards.referringTo(track)) {
        draft.yards.erase(yard->id);
    }
}

} // namespace yardwright
