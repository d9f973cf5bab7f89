#include "core/scene/checks/track_checks.h"

#include "core/scene/edits/profile_edits.h"
#include "core/scene/edits/settle.h"
#include "core/scene/network.h"
#include "core/track/limits.h"

namespace yardwright {

Finding findingAt(std::string rule, const Track& track, double distance, const Pick& object) {
    return {
        .rule = std::move(rule), .object = object, .distance = distance, .position = pointAt(track, distance).position};
}

std::string_view phraseFor(TrackClass trackClass) {
    constexpr std::array<std::string_view, 4> phrases{translatable("on main track"), translatable("in a siding"),
                                                      translatable("on standing track"), translatable("on a hump")};
    return translationOf(phrases.at(static_cast<std::size_t>(trackClass)));
}

std::optional<PointOwner> inheritedFrom(const Scene& scene, const Track& track, std::size_t index) {
    const GradientPoint& point = track.profile.points()[index];
    for (const Side side : bothSides) {
        const auto turnout = turnoutAt(scene, {track.id, side});
        const double fromToe = std::abs(point.distance - distanceOf(track, side));
        if (!turnout || (!takesWholeProfile(scene, *turnout) && fromToe > branchLegLength(turnout->type))) {
            continue;
        }
        const Profile& levels = scene.tracks.at(turnout->parent).profile;
        for (std::size_t i = 1; i + 1 < levels.points().size(); ++i) {
            if (levels.curve(i).extent().grown(shortestTrack).contains(turnout->distance + turnout->sign() * fromToe)) {
                return PointOwner{turnout->parent, i};
            }
        }
    }
    return std::nullopt;
}

Fix radiusFix(std::string label, const Scene& scene, PointOwner point, double radius) {
    std::set<Id> seen;
    while (seen.insert(point.track).second) {
        point = inheritedFrom(scene, scene.tracks.at(point.track), point.index).value_or(point);
    }
    return {std::move(label), [point, radius](const Scene& now) {
                GradientPoint changed = now.tracks.at(point.track).profile.points().at(point.index);
                changed.radius = radius;
                return setGradientPoint(now, point.track, point.index, changed);
            }};
}

} // namespace yardwright
