#pragma once

#include "core/scene/checks/finding.h"
#include "core/scene/diff.h"

#include <map>

namespace yardwright {

/// Finds the tracks that no route reaches, however often it reverses: from main track, or if there is none, from the
/// part of the yard that has the most tracks. While no tracks are connected at all, it finds none.
class Reachability {
public:
    void update(const Scene& scene, const SceneDiff& changes);
    void appendTo(std::vector<Finding>& findings) const;

private:
    /// Notes what an object connects. True if that is not what it was.
    bool relink(const Scene& scene, Id id);
    void search();

    /// Two tracks that an object joins. A track has itself, and None as the second if it is main track.
    std::map<Id, std::pair<Id, Id>> links_;
    std::map<Id, Finding> unreached_;
    Id origin_ = Id::None; ///< A track of the largest part; None where main track is the origin.
};

} // namespace yardwright
