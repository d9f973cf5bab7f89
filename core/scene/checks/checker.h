#pragma once

#include "core/scene/checks/crossings.h"
#include "core/scene/checks/reachability.h"
#include "core/scene/diff.h"

#include <map>

namespace yardwright {

/// Keeps the findings of a scene that is being edited, checking again only what an edit can have changed.
class Checker {
public:
    /// `changes` leads from the scene of the last call, at first an empty one, to this one.
    void update(const Scene& scene, const SceneDiff& changes);

    /// By object, then by distance.
    [[nodiscard]] std::vector<Finding> findings() const;

private:
    std::map<Id, std::vector<Finding>> byTrack_;
    Crossings crossings_;
    Reachability reachability_;
};

/// Every finding under the scene's rules.
std::vector<Finding> checkScene(const Scene& scene);

} // namespace yardwright
