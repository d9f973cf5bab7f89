#include "core/scene/checks/track_checks.h"
#include "core/scene/network.h"
#include "core/track/limits.h"

namespace yardwright {

void checkTurnoutLevels(const Scene& scene, const Track& track, std::vector<Finding>& findings) {
    if (scene.rules.turnoutsInVerticalCurves || track.assumedLevels) {
        return;
    }
    for (const auto& turnout : turnoutsOn(scene, track.id)) {
        double inCurves = 0.0;
        for (std::size_t i = 1; i + 1 < track.profile.points().size(); ++i) {
            inCurves += std::max(track.profile.curve(i).extent().within(turnout->extent()).length(), 0.0);
        }
        if (inCurves > shortestTrack) {
            Finding finding = findingAt("turnout-in-vertical-curve", track, turnout->extent().middle(), {turnout->id});
            finding.value = inCurves;
            finding.message = translated("{} of the turnout lies in a vertical curve; these rules allow none",
                                         formatQuantity(inCurves, Unit::Metres));
            findings.push_back(std::move(finding));
        }
    }
}

} // namespace yardwright
