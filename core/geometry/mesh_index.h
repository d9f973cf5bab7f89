#pragma once

#include "core/geometry/triangle_mesh.h"

#include <limits>
#include <optional>
#include <span>

namespace yardwright {

/// A bounding volume hierarchy over a mesh, for distances, rays and telling inside from outside. Queries may run on
/// any number of threads at once. The mesh must outlive it.
class MeshIndex {
public:
    struct Node {
        Box3 box;
        std::uint32_t first =
            0; ///< Of a leaf, its first entry in `order`; else its first child, which the second follows.
        std::uint32_t count = 0; ///< Of a leaf's triangles; else 0.
    };

    struct Hit {
        double distance = 0.0;
        Vec3 point = Vec3::Zero();
        std::size_t triangle = 0;
    };

    explicit MeshIndex(const TriangleMesh& mesh);

    [[nodiscard]] const TriangleMesh& mesh() const { return *mesh_; }

    /// Empty for a mesh without triangles.
    [[nodiscard]] const Box3& bounds() const { return nodes_.front().box; }
    [[nodiscard]] double diagonal() const { return bounds().isEmpty() ? 0.0 : bounds().diagonal().norm(); }

    /// The nearest point of the surface. Nothing if none is closer than `within`.
    [[nodiscard]] std::optional<Hit> nearest(const Vec3& point,
                                             double within = std::numeric_limits<double>::infinity()) const;

    /// Where a ray first meets the surface, from either side. The direction has length 1.
    [[nodiscard]] std::optional<Hit> firstHit(const Vec3& origin, const Vec3& direction) const;

    /// The generalised winding number: 1 in a closed part, 0 outside, -1 if inside out, and between near openings.
    [[nodiscard]] double winding(const Vec3& point) const;
    [[nodiscard]] bool encloses(const Vec3& point) const;

    /// How far outside the solid the point lies; 0 inside.
    [[nodiscard]] double protrusionOf(const Vec3& point) const;

    /// The root comes first.
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    [[nodiscard]] std::span<const std::uint32_t> trianglesOf(const Node& leaf) const {
        return std::span(order_).subspan(leaf.first, leaf.count);
    }

private:
    /// How a node's triangles look from afar, about the middle of its box and in units of the mesh's diagonal.
    struct Dipole {
        Eigen::Vector3f area = Eigen::Vector3f::Zero();
        Eigen::Matrix3f moment = Eigen::Matrix3f::Zero();
    };

    void split(std::size_t node, const std::vector<Eigen::Vector3f>& middles);
    void summarise(std::size_t node);

    const TriangleMesh* mesh_;
    std::vector<Node> nodes_;
    std::vector<Dipole> dipoles_;
    std::vector<std::uint32_t> order_;
};

/// The point of the triangle, which may be a sliver or a single point, that is nearest to the given one.
Vec3 nearestOn(const Triangle& triangle, const Vec3& point);

} // namespace yardwright
