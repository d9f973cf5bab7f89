#pragma once

#include "core/scene/scene.h"

namespace yardwright {

/// Who is on a floor plan at the start, and where they leave.
struct Occupants {
    std::vector<Polygon> exits;
    std::vector<Vec2> points;      ///< One person stands at each.
    std::optional<int> count;      ///< So many more are spread evenly ...
    std::optional<Polygon> within; ///< ... over this, or else over all floors.
};

/// Adds the exits and people to the first storey. They, and those of sources without a group, become one new group. A
/// count without a shape is shared by area among the plan's own sources, if it has any.
Result<Scene> withOccupants(Scene scene, const Occupants& occupants);

} // namespace yardwright
