#include "core/scene/edits/profile_edits.h"

#include "core/scene/edits/fan_levels.h"
#include "core/scene/edits/replan.h"
#include "core/scene/edits/settle.h"
#include "core/scene/network.h"
#include "core/track/held_levels.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Gradient points keep this far apart, in metres.
constexpr double leastSpacing = 0.1;

/// The profile, seen from a turnout's toe, with the parent's levels as far as the heel.
Profile ledFromHeel(const Scene& scene, const Turnout& turnout, const Profile& profile) {
    const Profile head = levelsFromToe(turnout, scene.tracks.at(turnout.parent),
                                       std::max(branchLegLength(turnout.type), std::min(1.0, profile.length() / 2.0)));
    std::vector<GradientPoint> beyond;
    for (GradientPoint point : profile.points()) {
        point.distance -= head.length();
        if (point.distance > shortestTrack) {
            beyond.push_back(point);
        }
    }
    if (beyond.empty() || greatestDifference(head, profile) < samePlace) {
        return profile;
    }
    const Track& branch = scene.tracks.at(turnout.branch.track);
    const ClassRules& limits = scene.rules.of(classAt(branch, distanceOf(branch, turnout.branch.side)));
    // A branch usually curves just past its heel.
    const double radius = std::max({limits.crestRadius, limits.sagRadius, limits.tightVerticalRadius});
    return head.followedBy(
        ledInto(std::move(beyond), {head.points().back().level, head.gradientAt(head.length()), radius}));
}

Result<void> requireFree(const Scene& scene, const Track& track, double distance) {
    const Interval free = freeExtent(scene, track);
    for (const Side side : bothSides) {
        const auto turnout = turnoutAt(scene, {track.id, side});
        if (turnout &&
            (side == Side::Start ? distance < free.from + shortestTrack : distance > free.to - shortestTrack)) {
            return fail("Within {}, the levels are those of {}: change them there", turnout->name,
                        nameOf(scene, turnout->parent));
        }
    }
    return {};
}

Result<void> requireBetween(double distance, const GradientPoint& before, const GradientPoint& after) {
    if (!(distance >= before.distance + leastSpacing && distance <= after.distance - leastSpacing)) {
        return fail("The point must lie between its neighbours, at {} and {}",
                    formatQuantity(before.distance, Unit::Metres), formatQuantity(after.distance, Unit::Metres));
    }
    return {};
}

} // namespace

Result<Scene> setGradientPoints(Scene scene, Id track, std::vector<GradientPoint> points) {
    Track changed = scene.tracks.at(track);
    changed.profile = Profile(std::move(points));
    if (Result<void> valid = validate(changed); !valid) {
        return failure(valid);
    }
    for (const auto& yard : scene.yards.referringTo(track)) {
        // Tracks with a turnout at each end cannot share levels, but those of a generated yard should seem to.
        if (yard->spec.ends != YardEnds::One && !turnoutAt(scene, {track, Side::Start})) {
            scene.tracks.put(std::move(changed));
            return spreadLevels(std::move(scene), track, {yard->tracks.begin(), yard->tracks.end()});
        }
    }
    for (const Side side : bothSides) {
        if (const auto turnout = turnoutAt(scene, {track, side})) {
            const Profile led = ledFromHeel(scene, *turnout, profileFrom(changed, side));
            changed.profile = side == Side::Start ? led : led.reversed();
            Turnout released = *turnout;
            released.sharesLevels = false;
            scene.turnouts.put(std::move(released));
        }
    }
    scene.tracks.put(std::move(changed));
    return settled(std::move(scene), track, Changed::Levels);
}

Result<Scene> addGradientPoint(Scene scene, Id track, double distance, double level) {
    const auto old = scene.tracks.find(track);
    std::vector<GradientPoint> points = old->profile.points();
    const auto next =
        std::ranges::upper_bound(points.begin() + 1, points.end() - 1, distance, {}, &GradientPoint::distance);
    return requireBetween(distance, *(next - 1), *next)
        .and_then([&] { return requireFree(scene, *old, distance); })
        .and_then([&] {
            points.insert(next, {distance, level, usualVerticalRadius(scene, *old, distance)});
            return setGradientPoints(std::move(scene), track, std::move(points));
        });
}

Result<Scene> setGradientPoint(Scene scene, Id track, std::size_t index, GradientPoint point) {
    const auto old = scene.tracks.find(track);
    std::vector<GradientPoint> points = old->profile.points();
    const bool isEnd = index == 0 || index + 1 == points.size();
    const double was = points.at(index).distance;
    point.distance = isEnd ? was : point.distance;
    points[index] = point;
    return (point.distance == was ? Result<void>()
                                  : requireBetween(point.distance, points[index - 1], points[index + 1]))
        .and_then([&] { return requireFree(scene, *old, was); })
        .and_then([&] { return requireFree(scene, *old, point.distance); })
        .and_then([&] { return setGradientPoints(std::move(scene), track, std::move(points)); });
}

Result<Scene> removeGradientPoint(Scene scene, Id track, std::size_t index) {
    const auto old = scene.tracks.find(track);
    std::vector<GradientPoint> points = old->profile.points();
    if (index == 0 || index + 1 >= points.size()) {
        return fail("A profile keeps the points at its ends");
    }
    return requireFree(scene, *old, points[index].distance).and_then([&] {
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
        return setGradientPoints(std::move(scene), track, std::move(points));
    });
}

Result<Scene> setGradientBefore(const Scene& scene, Id track, std::size_t index, double gradient) {
    const Track& old = scene.tracks.at(track);
    std::vector<GradientPoint> points = old.profile.points();
    const double distance = points.at(index).distance;
    if (Result<void> free = requireFree(scene, old, distance); !free) {
        return failure(free);
    }
    // On a branch, the curve that leads from the heel shortens the gradient, so the rise is found in a few rounds.
    Result<Scene> result = scene;
    for (int round = 0; round < 30 && result; ++round) {
        const Profile& laid = result->tracks.at(track).profile;
        const auto point = std::ranges::lower_bound(laid.points(), distance - samePlace, {}, &GradientPoint::distance);
        const GradientPoint& before = *(point - 1);
        const double rise = before.level + gradient * (point->distance - before.distance) - point->level;
        if (std::abs(rise) < 1e-9) {
            return result;
        }
        for (std::size_t i = index; i < points.size(); ++i) {
            points[i].level += rise;
        }
        result = setGradientPoints(scene, track, points);
    }
    return result ? fail("There is no room to reach that gradient from the turnout's") : result;
}

Result<Scene> setTrackClass(Scene scene, Id track, const Interval& stretch, TrackClass trackClass) {
    const Track& old = scene.tracks.at(track);
    const Interval inside = stretch.within({0.0, old.length()});
    if (!(inside.length() >= shortestTrack)) {
        return fail("A class needs a stretch of the track, which runs from 0 to {}",
                    formatQuantity(old.length(), Unit::Metres));
    }
    scene.tracks.put(withClass(old, inside, trackClass));
    return scene;
}

Result<Scene> addHump(Scene scene, Id track, double crest, Side towards, const HumpSpec& hump) {
    constexpr double rampShare = 0.6; // Of the height.
    constexpr double margin = 10.0;   // Metres beyond each foot, for its curve.
    constexpr double gentleCrest = 250.0;
    constexpr double gentleSag = 400.0;
    if (Result<void> valid = validateFields(hump); !valid) {
        return failure(valid);
    }
    const auto old = scene.tracks.find(track);
    const ClassRules& limits = scene.rules.of(TrackClass::Hump);
    const double crestRadius = std::max(limits.crestRadius, gentleCrest);
    // The rails pass this far below the gradient point.
    const double rise = hump.height + crestRadius * hump.ascent * hump.ramp / 2.0;
    const double sign = outwardSign(towards);
    const double foot = crest - sign * rise / hump.ascent;
    const double knee = crest + sign * rise * rampShare / hump.ramp;
    const double toe = knee + sign * rise * (1.0 - rampShare) / hump.brakeGrade;
    const Interval extent = Interval::between(foot, toe).grown(margin);
    if (extent.within(freeExtent(scene, *old)) != extent) {
        return fail("A hump {} high needs {} of track before its crest and {} after it",
                    formatQuantity(hump.height, Unit::Metres),
                    formatQuantity(std::ceil(std::abs(crest - foot) + margin), Unit::Metres),
                    formatQuantity(std::ceil(std::abs(toe - crest) + margin), Unit::Metres));
    }
    const double sag = std::max(limits.sagRadius, gentleSag);
    const auto raised = [&](double distance, double by, double radius) {
        return GradientPoint{distance, old->profile.levelAt(distance) + by, radius};
    };
    std::vector<GradientPoint> points = old->profile.points();
    std::erase_if(points, [&](const GradientPoint& point) { return extent.grown(-1.0).contains(point.distance); });
    points.insert(points.end(), {raised(foot, 0.0, sag), raised(crest, rise, crestRadius),
                                 raised(knee, rise * (1.0 - rampShare), sag), raised(toe, 0.0, sag)});
    std::ranges::sort(points, {}, &GradientPoint::distance);
    scene.tracks.put(withClass(*old, extent, TrackClass::Hump));
    return setGradientPoints(std::move(scene), track, std::move(points));
}

template <>
const Fields<HumpSpec>& fieldsOf() {
    constexpr Range gradients{0.002, 0.1};
    static const Fields<HumpSpec> fields{
        {&HumpSpec::height,
         {"height", translated("Height"), Unit::Metres, {0.5, 10.0}, translated("Of the crest above the track")}},
        {&HumpSpec::ascent, {"ascent", translated("Ascent"), Unit::PerMille, gradients, translated("Up to the crest")}},
        {&HumpSpec::ramp,
         {"ramp", translated("Ramp"), Unit::PerMille, gradients, translated("The steep fall after the crest")}},
        {&HumpSpec::brakeGrade,
         {"brake_grade", translated("Brake grade"), Unit::PerMille, gradients, translated("The fall after the ramp")}},
    };
    return fields;
}

} // namespace yardwright
