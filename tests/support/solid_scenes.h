#pragma once

#include "core/scene/scene.h"

namespace yardwright {

// Small scenes with round figures for the tests of the 3D view, put together without the edits' checks.

/// Adds a level straight, and returns its id.
Id putStraight(Scene& scene, const Pose& start, double length, double level = 0.0);

/// Adds a default turnout, facing forward, whose branch curves back parallel to the parent, 4.5 m away.
Turnout putSiding(Scene& scene, Id parent, double toe, Hand hand, double length);

/// The type is the first of the catalogue whose name begins so.
Id putVehicle(Scene& scene, std::string_view type, Id track, double distance, bool flipped = false);

Id putBufferStop(Scene& scene, const Port& port);

} // namespace yardwright
