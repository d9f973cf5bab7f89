#pragma once

#include "core/scene/scene.h"

namespace yardwright {

/// Puts a turnout on its parent, with a new branch track that ends at the heel. The turnout gets the scene's next id
/// and the branch the last that is given out; its `id`, `name` and `branch` as given mean nothing. For a symmetrical
/// one the parent is split at the toe, and its part beyond the toe swings aside.
Result<Scene> insertTurnout(Scene scene, Turnout turnout);

/// Gives a turnout another type, place, facing, hand or sharing of levels. Its branch follows.
Result<Scene> changeTurnout(Scene scene, const Turnout& turnout);

/// The toe distance nearest to the turnout's own at which it fits on its parent, or why there is none.
Result<double> nearestSeat(const Scene& scene, const Turnout& turnout);

/// Takes a turnout out together with its leg of the branch. What is left of the branch stays.
Result<Scene> removeTurnout(Scene scene, Id turnout);

/// Fails unless the end is open.
Result<Scene> addBufferStop(Scene scene, const Port& port);

} // namespace yardwright
