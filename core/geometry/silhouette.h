#pragma once

#include "core/geometry/triangle_mesh.h"

namespace yardwright {

/// A closed line, whose last point repeats its first.
using Ring = std::vector<Vec2>;

/// The outline of a mesh from above once `turn` has moved it, to about 1/400 of its size each way. The rings run
/// anticlockwise round its parts and clockwise round its holes. The mesh must have triangles.
std::vector<Ring> silhouetteOf(const TriangleMesh& mesh, const Eigen::Matrix3d& turn);

/// Whether the point is inside the rings and in none of their holes, or within `reach` of one.
bool touches(const std::vector<Ring>& rings, const Vec2& point, double reach);

} // namespace yardwright
