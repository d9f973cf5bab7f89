#include "core/scene/summary.h"

#include "core/scene/fouling.h"

namespace yardwright {

SceneSummary summaryOf(const Scene& scene) {
    SceneSummary summary{
        .switches = scene.turnouts.size(), .bufferStops = scene.bufferStops.size(), .vehicles = scene.vehicles.size()};
    for (const auto& track : scene.tracks) {
        summary.tracks.push_back({track->id, track->name, track->length(), usableExtent(scene, track->id).length(),
                                  scene.vehicles.referringTo(track->id).size()});
        summary.trackLength += track->length();
    }
    return summary;
}

} // namespace yardwright
