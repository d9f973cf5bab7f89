#pragma once

#include "core/base/result.h"
#include "core/geometry/vectors.h"

#include <compare>
#include <vector>

namespace yardwright {

struct Sphere {
    Vec3 centre = Vec3::Zero();
    double radius = 0.0;

    /// How far outside the point lies; negative inside.
    [[nodiscard]] double gapTo(const Vec3& point) const { return (point - centre).norm() - radius; }

    bool operator==(const Sphere&) const = default;
};

struct SphereNode {
    Sphere sphere;
    std::size_t parent = 0; ///< Its index on the level above; 0 for the root.
    bool pinned = false;    ///< Refitting and closing gaps leave it as it is.

    bool operator==(const SphereNode&) const = default;
};

using SphereLevel = std::vector<SphereNode>;

/// Where a node is in its tree.
struct NodeAddress {
    std::size_t level = 0;
    std::size_t index = 0;

    auto operator<=>(const NodeAddress&) const = default;
};

/// Ever more and tighter spheres over a mesh, in the mesh's own unit and axes. A flat set is a root and one level.
///
/// A child may stick out of its parent. What counts is the chain: a level covers a point if the point is inside one of
/// its spheres and inside each ancestor of that sphere. A node may have no children.
struct SphereTree {
    /// The first holds only the root. None is empty, and each is in order of parent.
    std::vector<SphereLevel> levels;

    [[nodiscard]] const SphereNode& at(const NodeAddress& node) const { return levels.at(node.level).at(node.index); }
    [[nodiscard]] SphereNode& at(const NodeAddress& node) { return levels.at(node.level).at(node.index); }

    bool operator==(const SphereTree&) const = default;
};

inline constexpr std::size_t mostSpheresOnLevel = 32768;
inline constexpr std::size_t greatestDepth = 12; ///< Levels below the root.

/// Indices on one level, from `first` up to but not including `end`.
struct NodeRange {
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - first; }
};

/// The node's children on the next level.
NodeRange childrenOf(const SphereTree& tree, const NodeAddress& node);

/// The most children that any node has; at least 1.
std::size_t branchOf(const SphereTree& tree);

/// Checks the order, the limits, and that every number is finite and every radius positive.
Result<void> validate(const SphereTree& tree);

} // namespace yardwright
