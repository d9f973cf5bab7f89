#include "core/scene/checks/checker.h"

#include "core/scene/checks/crowd_checks.h"
#include "core/scene/checks/track_checks.h"

namespace yardwright {

void Checker::update(const Scene& scene, const SceneDiff& changes) {
    for (const Id id : changes.staleTracks) {
        std::vector<Finding> found;
        if (const auto track = scene.tracks.find(id)) {
            for (const TrackCheck check : trackChecks) {
                check(scene, *track, found);
            }
        }
        if (found.empty()) {
            byTrack_.erase(id);
        } else {
            byTrack_[id] = std::move(found);
        }
    }
    crossings_.update(scene, changes);
    reachability_.update(scene, changes);
}

std::vector<Finding> Checker::findings() const {
    std::vector<Finding> all;
    for (const auto& [track, found] : byTrack_) {
        all.insert(all.end(), found.begin(), found.end());
    }
    crossings_.appendTo(all);
    reachability_.appendTo(all);
    // A finding is costly to move, so its key is sorted for it.
    std::vector<std::tuple<Id, double, std::size_t>> keys;
    keys.reserve(all.size());
    for (const Finding& finding : all) {
        keys.emplace_back(finding.object.id, finding.distance, keys.size());
    }
    std::ranges::sort(keys);
    std::vector<Finding> sorted;
    sorted.reserve(all.size());
    for (const auto& key : keys) {
        sorted.push_back(std::move(all[std::get<std::size_t>(key)]));
    }
    return sorted;
}

std::vector<Finding> checkScene(const Scene& scene) {
    Checker checker;
    checker.update(scene, diff({}, scene));
    std::vector<Finding> found = checker.findings();
    std::ranges::move(crowdFindings(scene), std::back_inserter(found));
    return found;
}

} // namespace yardwright
