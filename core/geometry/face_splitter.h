#pragma once

#include "core/geometry/triangle_mesh.h"

#include <span>

namespace yardwright {

/// Whether a quad is to be split from its first corner to its third. If not, only the other diagonal stays inside it.
inline bool splitsAtFirstCorner(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    const Vec3 diagonal = c - a;
    const Vec3 normal = diagonal.cross(d - b);
    return (b - a).cross(diagonal).dot(normal) >= 0.0 && diagonal.cross(d - a).dot(normal) >= 0.0;
}

/// Cuts a face of three or more corners into two triangles fewer, which face as it does, by clipping ears in its
/// best-fit plane. It may be concave, and may visit corners twice to bridge a hole. One that crosses itself still gets
/// its number of triangles. The indices are of `corners`.
std::vector<TriangleIndices> splitFace(std::span<const Vec3> corners);

} // namespace yardwright
