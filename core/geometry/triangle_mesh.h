#pragma once

#include "core/geometry/vectors.h"

#include <array>
#include <cstdint>
#include <vector>

namespace yardwright {

using TriangleIndices = std::array<std::uint32_t, 3>;
using Triangle = std::array<Vec3, 3>;

/// A shape alone, in its file's own unit and axes. It may be open, flat, inside out or of many parts.
struct TriangleMesh {
    std::vector<Vec3> positions;
    std::vector<TriangleIndices> triangles;

    [[nodiscard]] Triangle triangle(std::size_t index) const {
        const TriangleIndices& corners = triangles[index];
        return {positions[corners[0]], positions[corners[1]], positions[corners[2]]};
    }
};

/// Square to the triangle's front, and as long as its area.
inline Vec3 areaVector(const Triangle& triangle) {
    return (triangle[1] - triangle[0]).cross(triangle[2] - triangle[0]) / 2.0;
}

/// Round the positions that triangles use.
Box3 boundsOf(const TriangleMesh& mesh);

double areaOf(const TriangleMesh& mesh);

} // namespace yardwright
