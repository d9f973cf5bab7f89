#include "core/scene/checks/track_checks.h"
#include "core/scene/fouling.h"
#include "core/scene/network.h"

namespace yardwright {

void checkFouledVehicles(const Scene& scene, const Track& track, std::vector<Finding>& findings) {
    constexpr double rounding = 0.005;
    const auto vehicles = scene.vehicles.referringTo(track.id);
    if (vehicles.empty()) {
        return;
    }
    for (const FouledStretch& fouled : fouledStretchesOf(scene, track.id)) {
        // Of a train that stands over the points, the vehicle nearest to the fouling point speaks for all.
        std::shared_ptr<const Vehicle> nearest;
        for (const auto& vehicle : vehicles) {
            const auto away = [&fouled](const Vehicle& each) { return std::abs(each.distance - fouled.foulingPoint); };
            if (vehicle->extent().within(fouled.extent()).length() > rounding &&
                (!nearest || away(*vehicle) < away(*nearest))) {
                nearest = vehicle;
            }
        }
        if (nearest) {
            Finding finding = findingAt("vehicle-fouls", track, nearest->distance, {nearest->id});
            finding.severity = Severity::Warning;
            finding.value = fouled.toe < fouled.foulingPoint ? fouled.foulingPoint - nearest->extent().from
                                                             : nearest->extent().to - fouled.foulingPoint;
            finding.message = translated("Stands {} inside the fouling point of {}, so nothing can pass there",
                                         formatQuantity(finding.value, Unit::Metres), nameOf(scene, fouled.cause));
            findings.push_back(std::move(finding));
        }
    }
}

} // namespace yardwright
