#pragma once

#include "core/base/random.h"
#include "core/geometry/triangle_mesh.h"

namespace yardwright {

/// A vector of length 1, equally likely in every direction.
Vec3 randomDirection(Random& random);

Eigen::Matrix3d randomRotation(Random& random);

/// One of `count` directions that are spread evenly along a Fibonacci spiral.
Vec3 spiralDirection(std::size_t index, std::size_t count);

/// Points spread over the surface in proportion to area. None if it has no area.
std::vector<Vec3> pointsOn(const TriangleMesh& mesh, std::size_t count, Random& random);

/// The positions that triangles use, each once.
std::vector<Vec3> usedPositions(const TriangleMesh& mesh);

} // namespace yardwright
