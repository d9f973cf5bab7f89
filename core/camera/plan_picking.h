#pragma once

#include "core/scene/selection.h"

namespace yardwright {

/// The object at a point of the plan, or within `reach` metres of it. Small things win over the track they are on, and
/// track over scenery.
Id objectAt(const Scene& scene, const Vec2& point, double reach);

/// The objects that lie wholly in a box, or with `touching`, that have any part in it.
Selection objectsIn(const Scene& scene, const Box2& box, bool touching);

} // namespace yardwright
