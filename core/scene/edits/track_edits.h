#pragma once

#include "core/scene/scene.h"

#include <set>

namespace yardwright {

// None of these changes the shape of any track, or where turnouts and vehicles stand on it.

/// Cuts a track in two that meet at a new joint. The second gets the scene's next id. Fails inside a turnout.
Result<Scene> splitTrack(Scene scene, Id track, double distance);

/// Makes one track of the two at a joint. It keeps the id, name, direction and chainage of `keeper`, which is one of
/// them.
Result<Scene> mergeAtJoint(Scene scene, Id joint, Id keeper);

/// Swaps the track's start and end.
Scene reverseTrack(Scene scene, Id track);

/// Moves the tracks and all that is connected to them. Fails if vehicles would then stand in each other.
Result<Scene> moveTracks(Scene scene, const std::set<Id>& tracks, const Motion& motion, double rise = 0.0);

} // namespace yardwright
