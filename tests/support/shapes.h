#pragma once

#include "core/geometry/triangle_mesh.h"

#include <filesystem>
#include <optional>

namespace yardwright {

/// Closed, with its fronts outwards. The first two triangles are its side of least x.
TriangleMesh boxMesh(const Vec3& least, const Vec3& most);

/// Of radius 1 about the origin, with 4 × `rings`² triangles.
TriangleMesh ballMesh(std::uint32_t rings);

/// A lumpy ring of radius 3 round the y axis, with 2 × `side`² triangles.
TriangleMesh ringMesh(std::uint32_t side);

/// A slab on four legs that reach into it, standing on y = 0.
TriangleMesh tableMesh();

TriangleMesh transformed(TriangleMesh mesh, const Eigen::Affine3d& map);

/// One of the real meshes in the folder that YARDWRIGHT_DATA names. Nothing if it is not set.
std::optional<TriangleMesh> realMesh(const std::string& name);

} // namespace yardwright
