#pragma once

#include "core/scene/scene.h"
#include "core/track/bend.h"

namespace yardwright {

// Corners are numbered as `cornersOf` gives them, the track's ends included.

/// Moves a corner or an unconnected end. Curves that lose their room are tightened. The corner next to a joint or a
/// heel slides along that tangent.
Result<Scene> moveCorner(Scene scene, Id track, std::size_t corner, const Vec2& point);

/// Adds a corner before the one with this index.
Result<Scene> insertCorner(Scene scene, Id track, std::size_t corner, const Vec2& point);

/// Straightens the track past a corner. Removing an end shortens the track to the corner next to it.
Result<Scene> removeCorner(Scene scene, Id track, std::size_t corner);

/// Rounds a corner with exactly this curve, or fails and says what radius would fit.
Result<Scene> setCornerCurve(Scene scene, Id track, std::size_t corner, const CurveSpec& curve);

/// Raises the outer rail of a corner's curve by so many metres.
Result<Scene> setCornerCant(Scene scene, Id track, std::size_t corner, double cant);

} // namespace yardwright
