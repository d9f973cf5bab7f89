#include "core/spheres/octree.h"

#include <algorithm>
#include <numeric>

namespace yardwright {
namespace {

/// By the separating axis theorem.
bool meets(Triangle triangle, const Vec3& middle, double halfSide) {
    for (Vec3& corner : triangle) {
        corner -= middle;
    }
    const auto separates = [&](const Vec3& axis) {
        const auto [least, most] = std::minmax({axis.dot(triangle[0]), axis.dot(triangle[1]), axis.dot(triangle[2])});
        const double reach = halfSide * axis.cwiseAbs().sum();
        return least > reach || most < -reach;
    };
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 unit = Vec3::Unit(axis);
        if (separates(unit) || separates(unit.cross(triangle[1] - triangle[0])) ||
            separates(unit.cross(triangle[2] - triangle[1])) || separates(unit.cross(triangle[0] - triangle[2]))) {
            return false;
        }
    }
    return !separates(areaVector(triangle));
}

} // namespace

Octree::Octree(const Duty& duty) : duty_(duty) {}

SphereNode Octree::nodeFor(const Cell& cell, std::size_t parent) const {
    return {{cell.cube.center(), cell.cube.diagonal().norm() / 2.0 + duty_.padding + 2.0 * duty_.margin}, parent};
}

SphereLevel Octree::nextLevel() {
    const MeshIndex& mesh = *duty_.mesh;
    if (cells_.empty()) {
        const Vec3 half = Vec3::Constant(mesh.bounds().sizes().maxCoeff() / 2.0);
        Cell& root = cells_.emplace_back(Cell{{mesh.bounds().center() - half, mesh.bounds().center() + half}});
        root.triangles.resize(mesh.mesh().triangles.size());
        std::iota(root.triangles.begin(), root.triangles.end(), 0U);
        return {nodeFor(root, 0)};
    }
    std::vector<Cell> below;
    SphereLevel level;
    for (std::size_t parent = 0; parent < cells_.size(); ++parent) {
        const Box3& cube = cells_[parent].cube;
        for (int corner = 0; corner < 8; ++corner) {
            Cell cell{Box3(cube.center()).extend(cube.corner(static_cast<Box3::CornerType>(corner)))};
            std::ranges::copy_if(cells_[parent].triangles, std::back_inserter(cell.triangles), [&](std::uint32_t own) {
                return meets(mesh.mesh().triangle(own), cell.cube.center(), cell.cube.sizes().x() / 2.0 + duty_.margin);
            });
            if (!cell.triangles.empty() || (duty_.solid && mesh.encloses(cell.cube.center()))) {
                level.push_back(nodeFor(cell, parent));
                below.push_back(std::move(cell));
            }
        }
    }
    cells_ = std::move(below);
    return level;
}

} // namespace yardwright
