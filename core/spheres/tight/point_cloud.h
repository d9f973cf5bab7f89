#pragma once

#include "core/spheres/duty.h"
#include "core/spheres/sphere_tree.h"

#include <stop_token>

namespace yardwright::tight {

// Points stand in for the mesh while spheres move. They are in the unit frame, and so are the lengths here.

/// The spacing at which the surface has about so many points.
double spacingFor(const MeshIndex& mesh, std::size_t count);

/// About one point for each cube of the spacing that holds something to cover. Vertices go before points on edges and
/// those before the rest, since gaps open at corners, creases and borders first.
std::vector<Vec3> evenPoints(const Duty& duty, double spacing);

struct RatedPoint {
    Vec3 point;
    double rating = 0.0;
};

/// In each cube of the spacing, the point that the level covers least, unless that lies deeper than `depth`.
/// Each is rated by its gap.
std::vector<RatedPoint> weakestPoints(const Duty& duty, const SphereTree& tree, std::size_t level, double spacing,
                                      double depth, const std::stop_token& stop);

} // namespace yardwright::tight
