#pragma once

#include "core/drawing/solid/mesh.h"
#include "core/scene/station_parts.h"

namespace yardwright {

/// Metres of floor under people's feet, where it does not stand on the ground.
inline constexpr double slabThickness = 0.3;

/// A part of a station in 3D. A floor that is no more than a platform's height above the ground reaches down to it, and
/// a higher one is a slab, with openings for the stairs that come up through it. Without a mesh for an invalid shape.
Solid solidOf(const Scene& scene, const StationPart& part, double groundLevel);

} // namespace yardwright
