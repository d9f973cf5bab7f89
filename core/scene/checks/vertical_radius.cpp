#include "core/scene/checks/track_checks.h"

namespace yardwright {
namespace {

/// Whether a copy of the parent's point is the parent's business: it is on a hump there, or has at least this limit.
bool leftToParent(const Scene& scene, const Track& track, std::size_t index, double limit) {
    const std::optional<PointOwner> owner = inheritedFrom(scene, track, index);
    if (!owner) {
        return false;
    }
    const Track& parent = scene.tracks.at(owner->track);
    const VerticalLimit theirs = verticalLimit(scene.rules, parent, parent.profile.wantedCurve(owner->index));
    return theirs.trackClass == TrackClass::Hump || theirs.radius >= limit;
}

/// Whether an unrounded point breaks the gradient by no more than levels given to the millimetre do.
bool isOnlyRounding(const Profile& profile, std::size_t index) {
    constexpr double millimetre = 1e-3;
    constexpr double most = 2e-4;
    const VerticalCurve curve = profile.wantedCurve(index);
    const double doubt = millimetre / (curve.point.distance - profile.points()[index - 1].distance) +
                         millimetre / (profile.points()[index + 1].distance - curve.point.distance);
    return curve.point.radius == 0.0 && std::abs(curve.gradientOut - curve.gradientIn) <= std::min(doubt, most);
}

} // namespace

void checkVerticalRadius(const Scene& scene, const Track& track, std::vector<Finding>& findings) {
    if (track.assumedLevels) {
        return;
    }
    for (std::size_t i = 1; i + 1 < track.profile.points().size(); ++i) {
        const VerticalCurve curve = track.profile.wantedCurve(i);
        const VerticalLimit limit = verticalLimit(scene.rules, track, curve);
        if (!fallsShort(curve.point.radius, limit.radius) || isOnlyRounding(track.profile, i) ||
            leftToParent(scene, track, i, limit.radius)) {
            continue;
        }
        const std::string kind = curve.isCrest() ? translated("Crest") : translated("Sag");
        const std::string found =
            curve.point.radius == 0.0
                ? translated("{} is not rounded", kind)
                : translated("{} radius is {}", kind, formatQuantity(curve.point.radius, Unit::Metres));
        const std::string where =
            limit.onTightCurve
                ? translated("on a plan radius of {} or less",
                             formatQuantity(scene.rules.of(limit.trackClass).tightPlanRadius, Unit::Metres))
                : std::string(phraseFor(limit.trackClass));
        Finding finding = findingAt("vertical-radius", track, curve.point.distance, {track.id, Part::GradientPoint, i});
        finding.message =
            translated("{}; the least allowed {} is {}", found, where, formatQuantity(limit.radius, Unit::Metres));
        finding.value = curve.point.radius;
        finding.limit = limit.radius;
        finding.fix = radiusFix(translated("Set the least allowed radius"), scene, {track.id, i},
                                leastAllowedRadius(scene.rules, track, curve));
        findings.push_back(std::move(finding));
    }
}

} // namespace yardwright
