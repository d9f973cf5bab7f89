#pragma once

#include "core/scene/checks/finding.h"
#include "core/scene/diff.h"

#include <map>

namespace yardwright {

/// Keeps the findings on pairs of tracks: those that cross or touch, other than at their ports, with too little height
/// between them, and those that lie too close.
class Crossings {
public:
    void update(const Scene& scene, const SceneDiff& changes);
    void appendTo(std::vector<Finding>& findings) const;

private:
    struct Chords;

    struct Outline {
        Id id = Id::None;
        Box2 box; ///< A copy beside the others, for a quick pass over all of them.
        std::shared_ptr<const Chords> chords;
    };

    void updateOutline(Id track);
    void checkPair(const Outline& first, const Outline& second);

    Scene scene_;
    std::vector<Outline> outlines_; ///< By id.
    std::map<std::pair<Id, Id>, std::vector<Finding>> byPair_;
};

} // namespace yardwright
