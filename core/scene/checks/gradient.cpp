#include "core/scene/checks/track_checks.h"
#include "core/track/limits.h"

namespace yardwright {

void checkGradient(const Scene& scene, const Track& track, std::vector<Finding>& findings) {
    if (track.assumedLevels) {
        return;
    }
    const Profile& profile = track.profile;
    for (std::size_t c = 0; c < track.classes.size(); ++c) {
        const TrackClass trackClass = track.classes[c].trackClass;
        // Where the rules set no limit, a slope that no train can climb is still most likely a slip of the hand.
        constexpr double unclimbable = 0.1;
        const bool limited = scene.rules.of(trackClass).gradient > 0.0;
        const double limit = limited ? scene.rules.of(trackClass).gradient : unclimbable;
        const Interval stretch = classExtent(track, c);
        for (std::size_t i = 1; i < profile.points().size(); ++i) {
            const Interval before = profile.curve(i - 1).extent();
            const Interval after = profile.curve(i).extent();
            const Interval reach = Interval{before.from, after.to}.within(stretch);
            if (reach.length() < shortestTrack) {
                continue;
            }
            // Where only a curve into this gradient lies in the stretch, the stretch's edge is its steepest place.
            const Interval straight = Interval{before.to, after.from}.within(reach);
            const double distance = std::clamp(straight.middle(), reach.from + samePlace, reach.to - samePlace);
            const double gradient = profile.gradientAt(distance);
            const bool dueToThis = gradient / profile.curve(i).gradientIn > 0.0 &&
                                   !fallsShort(std::abs(profile.curve(i).gradientIn), std::abs(gradient));
            if (!dueToThis || !fallsShort(limit, std::abs(gradient))) {
                continue;
            }
            Finding finding = findingAt("gradient", track, distance, {track.id, Part::GradientPoint, i});
            finding.value = std::abs(gradient);
            finding.limit = limit;
            finding.severity = limited ? Severity::Error : Severity::Warning;
            const std::string found = formatQuantity(finding.value, Unit::PerMille);
            const std::string most = formatQuantity(limit, Unit::PerMille);
            finding.message =
                limited
                    ? translated("Gradient is {}; the steepest allowed {} is {}", found, phraseFor(trackClass), most)
                    : translated("Gradient is {}; about the steepest that a train can climb is {}", found, most);
            findings.push_back(std::move(finding));
        }
    }
}

} // namespace yardwright
