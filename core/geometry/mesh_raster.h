#pragma once

#include "core/geometry/triangle_mesh.h"

namespace yardwright {

/// Which triangle of a mesh is on top in each cell of a grid.
struct MeshRaster {
    static constexpr std::uint32_t nothing = 0xFFFFFFFF;

    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> triangles; ///< Row by row.

    [[nodiscard]] std::uint32_t at(int x, int y) const {
        return x < 0 || y < 0 || x >= width || y >= height ? nothing
                                                           : triangles[static_cast<std::size_t>(y * width + x)];
    }
};

/// Looks down on the mesh once `toGrid` has moved it to where a cell is 1 wide. A triangle that is thinner than a cell,
/// or seen edge on, still marks the cells along its edges.
MeshRaster rasterOf(const TriangleMesh& mesh, const Eigen::AffineCompact3d& toGrid, int width, int height);

} // namespace yardwright
