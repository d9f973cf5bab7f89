#include "core/scene/summary.h"

#include "core/scene/crowd_scenario.h"
#include "core/scene/fouling.h"

namespace yardwright {

SceneSummary summaryOf(const Scene& scene) {
    SceneSummary summary{
        .switches = scene.turnouts.size(), .bufferStops = scene.bufferStops.size(), .vehicles = scene.vehicles.size()};
    for (const auto& diamond : scene.diamonds) {
        summary.switches += diamond->slips == Slips::None ? 0 : 1;
    }
    for (const auto& track : scene.tracks) {
        summary.tracks.push_back({track->id, track->name, track->length(), usableExtent(scene, track->id).length(),
                                  scene.vehicles.referringTo(track->id).size()});
        summary.trackLength += track->length();
    }
    return summary;
}

Result<CrowdSummary> crowdSummaryOf(const Scene& scene) {
    const crowd::Scenario scenario = scenarioOf(scene);
    CrowdSummary summary;
    for (const crowd::Storey& storey : scenario.storeys) {
        const Result<Region> walkable = walkableOf(scenario, storey.id);
        if (!walkable) {
            return failure(walkable);
        }
        summary.storeys.push_back({storey.id, storey.name, storey.level});
        for (const Polygon& part : *walkable) {
            summary.storeys.back().walkableArea += areaOf(part);
        }
    }
    std::ranges::stable_sort(summary.storeys, {}, &StoreySummary::level);
    for (const crowd::Source& source : scenario.sources) {
        summary.people += source.expectedCount();
    }
    for (const auto& train : scene.trains) {
        summary.people += train->alighting;
    }
    return summary;
}

} // namespace yardwright
