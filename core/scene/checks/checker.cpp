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
    std::ranges::stable_sort(all, {},
                             [](const Finding& finding) { return std::pair(finding.object.id, finding.distance); });
    return all;
}

std::vector<Finding> checkScene(const Scene& scene) {
    Checker checker;
    checker.update(scene, diff({}, scene));
    std::vector<Finding> found = checker.findings();
    std::ranges::move(crowdFindings(scene), std::back_inserter(found));
    return found;
}

} // namespace yardwright
