#pragma once

#include "core/spheres/duty.h"
#include "core/spheres/sphere_tree.h"

namespace yardwright {

/// The classic baseline: cuts the cube round the mesh into eighths, and puts a sphere round each cube that holds some
/// of what is to be covered.
class Octree {
public:
    explicit Octree(const Duty& duty);

    /// The root at first, and then each time the level below.
    SphereLevel nextLevel();

private:
    struct Cell {
        Box3 cube;
        std::vector<std::uint32_t> triangles; ///< Those that meet it.
    };

    [[nodiscard]] SphereNode nodeFor(const Cell& cell, std::size_t parent) const;

    Duty duty_;
    std::vector<Cell> cells_;
};

} // namespace yardwright
