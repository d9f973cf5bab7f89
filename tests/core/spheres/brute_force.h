#pragma once

#include "core/geometry/sampling.h"
#include "core/spheres/fit.h"
#include "tests/support/expect.h"
#include "tests/support/shapes.h"

// Checks that share nothing with the proof.

namespace yardwright {

inline bool chainHolds(const SphereTree& tree, NodeAddress node, const Vec3& point, double padding = 0.0) {
    for (; tree.at(node).sphere.gapTo(point) <= -padding; node = {node.level - 1, tree.at(node).parent}) {
        if (node.level == 0) {
            return true;
        }
    }
    return false;
}

inline bool levelHolds(const SphereTree& tree, std::size_t level, const Vec3& point, double padding = 0.0) {
    for (std::size_t index = 0; index < tree.levels[level].size(); ++index) {
        if (chainHolds(tree, {level, index}, point, padding)) {
            return true;
        }
    }
    return false;
}

/// Vertices, the middles of edges, and points at random.
inline std::vector<Vec3> spotsOn(const TriangleMesh& mesh, std::size_t count = 1500) {
    Random random(7);
    std::vector<Vec3> spots = pointsOn(mesh, count, random);
    for (std::size_t index = 0; index < mesh.triangles.size(); index += 1 + mesh.triangles.size() / count) {
        const auto [a, b, c] = mesh.triangle(index);
        spots.insert(spots.end(), {a, b, c, (a + b) / 2.0, (b + c) / 2.0});
    }
    return spots;
}

/// How many of the points no chain of the last level holds.
inline std::ptrdiff_t missedOf(const SphereTree& tree, const std::vector<Vec3>& points, double padding = 0.0) {
    return std::ranges::count_if(
        points, [&](const Vec3& point) { return !levelHolds(tree, tree.levels.size() - 1, point, padding); });
}

inline FitOptions flatSet(int count) {
    return {.layout = FitLayout::Flat, .count = count};
}

inline Vec3 randomIn(const Box3& box, Random& random) {
    Vec3 point;
    for (int axis = 0; axis < 3; ++axis) {
        point[axis] = random.between(box.min()[axis], box.max()[axis]);
    }
    return point;
}

} // namespace yardwright
