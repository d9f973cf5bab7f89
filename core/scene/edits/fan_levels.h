#pragma once

#include "core/scene/scene.h"

#include <set>

namespace yardwright {

/// Gives a track's levels to all that branch from it, and from those in turn, so that at one distance from a toe both
/// tracks are level with each other. A branch that is connected at its far end too takes its levels from both ends,
/// and makes up any difference where it is clear of turnouts. Tracks that are jointed end to end count as one.
/// With `among`, only those tracks change.
Result<Scene> spreadLevels(Scene scene, Id track, const std::set<Id>& among = {});

} // namespace yardwright
