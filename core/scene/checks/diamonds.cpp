#include "core/scene/checks/track_checks.h"
#include "core/scene/edits/fixture_edits.h"

namespace yardwright {

void checkDiamonds(const Scene& scene, const Track& track, std::vector<Finding>& findings) {
    for (const auto& diamond : scene.diamonds.referringTo(track.id)) {
        if (diamond->first != track.id) {
            continue;
        }
        const Track& other = scene.tracks.at(diamond->second);
        Finding finding = findingAt("diamond-levels", track, diamond->firstDistance, {diamond->id});
        finding.value = std::abs(finding.position.z() - other.profile.levelAt(diamond->secondDistance));
        finding.limit = diamondLevelTolerance;
        if (finding.value > finding.limit && !track.assumedLevels && !other.assumedLevels) {
            finding.message = translated("{} and {} cross with a difference in level of {}; the most allowed is {}",
                                         track.name, other.name, formatQuantity(finding.value, Unit::Millimetres),
                                         formatQuantity(finding.limit, Unit::Millimetres));
            findings.push_back(finding);
        }
        // Like a turnout's curve, a slip road may be as tight as any siding.
        finding.rule = "plan-radius";
        finding.value = slipRadiusOf(scene, *diamond);
        finding.limit = scene.rules.of(TrackClass::Siding).planRadius;
        if (diamond->slips != Slips::None && !track.existing && !track.traced && !other.traced &&
            fallsShort(finding.value, finding.limit)) {
            finding.message =
                translated("Slip road's radius is {}; the least allowed is {}",
                           formatQuantity(finding.value, Unit::Metres), formatQuantity(finding.limit, Unit::Metres));
            findings.push_back(std::move(finding));
        }
    }
}

} // namespace yardwright
