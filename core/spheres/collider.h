#pragma once

#include "core/spheres/sphere_tree.h"

#include <cstdint>
#include <optional>

namespace yardwright {

/// A sphere tree laid out for queries, which may run on any number of threads at once.
///
/// Its shape is the union of its chains, each being what a leaf and all its ancestors have in common. No query misses
/// any of that shape, so none misses a mesh whose cover is proven. Surface cover says nothing of the inside, though.
/// Answers name leaves: the spheres of the last level used, and any above that have no children.
class Collider {
public:
    /// Uses a valid tree down to `lastLevel`, with all lengths multiplied by `scale`.
    explicit Collider(const SphereTree& tree, std::size_t lastLevel = greatestDepth, double scale = 1.0);

    [[nodiscard]] std::optional<NodeAddress> leafAt(const Vec3& point) const { return leafTouching({point, 0.0}); }

    /// A leaf that the sphere overlaps, as it does each of the leaf's ancestors; and all such leaves.
    [[nodiscard]] std::optional<NodeAddress> leafTouching(const Sphere& sphere) const;
    [[nodiscard]] std::vector<NodeAddress> leavesTouching(const Sphere& sphere) const;

    /// Never more than the distance from the point to the shape; 0 inside it.
    [[nodiscard]] double leastDistanceTo(const Vec3& point) const;

    struct RayHit {
        double distance = 0.0; ///< 0 from inside.
        NodeAddress leaf;
    };

    /// Where a ray enters the shape. The direction has length 1.
    [[nodiscard]] std::optional<RayHit> firstHit(const Vec3& origin, const Vec3& direction) const;

    struct Contact {
        NodeAddress own;
        NodeAddress other;
        double depth = 0.0; ///< By which the two leaves overlap, the margin included.
    };

    /// A pair of leaves that come within the margin of each other; and all such pairs. The motion takes the other's
    /// coordinates to this one's.
    [[nodiscard]] std::optional<Contact> contactWith(const Collider& other, const Eigen::Isometry3d& motion,
                                                     double margin = 0.0) const;
    [[nodiscard]] std::vector<Contact> contactsWith(const Collider& other, const Eigen::Isometry3d& motion,
                                                    double margin = 0.0) const;

private:
    struct Node {
        Sphere sphere;
        std::uint32_t first = 0; ///< Its first child.
        std::uint32_t count = 0; ///< Of its children.
        NodeAddress address;
    };

    template <typename Found>
    class PairSearch;

    void adopt(std::size_t parent, std::vector<Node> children);

    /// Stops, and is true, as soon as `found` is.
    template <typename Found>
    bool search(const Node& node, const Sphere& sphere, const Found& found) const;

    void approach(const Node& node, const Vec3& point, double gap, double& least) const;
    void trace(const Node& node, const Vec3& origin, const Vec3& direction, Vec2 span,
               std::optional<RayHit>& hit) const;

    std::vector<Node> nodes_;
};

} // namespace yardwright
