#pragma once

#include "core/scene/scene.h"

#include <optional>

namespace yardwright {

/// A diamond, still without id or name, for the crossing of two tracks that is nearest to a point and within reach.
/// If there is a diamond there already, it is that one.
std::optional<Diamond> diamondNear(const Scene& scene, const Vec2& point, double reach);

/// Adds a diamond with the scene's next id, or changes the one that has its id. Its slip roads get the radius.
/// Fails, naming the limit, unless the tracks are level with each other, and straight and clear of turnouts for slips.
Result<Scene> placeDiamond(Scene scene, Diamond diamond, double radius);

/// The radius of a diamond's slip roads, whether or not it has any.
double slipRadiusOf(const Scene& scene, const Diamond& diamond);

/// Adds a retarder with the scene's next id, or changes the one that has its id. It needs track that is clear of
/// turnouts and of other retarders.
Result<Scene> placeRetarder(Scene scene, Retarder retarder);

} // namespace yardwright
