#include "core/geometry/mesh_index.h"

#include <algorithm>
#include <numeric>

namespace yardwright {
namespace {

constexpr std::uint32_t mostInLeaf = 4;
constexpr double infinity = std::numeric_limits<double>::infinity();

/// Nodes still to visit, each with a bound on what it can yield. Halving keeps the depth under 32.
class NodeStack {
public:
    struct Entry {
        std::uint32_t node;
        double bound;
    };

    NodeStack() { push({0, 0.0}); }

    [[nodiscard]] bool empty() const { return size_ == 0; }
    void push(const Entry& entry) { entries_[size_++] = entry; }
    Entry pop() { return entries_[--size_]; }

    /// The lower bound comes off first.
    void pushBoth(const Entry& a, const Entry& b) {
        push(a.bound < b.bound ? b : a);
        push(a.bound < b.bound ? a : b);
    }

private:
    std::array<Entry, 64> entries_;
    std::size_t size_ = 0;
};

/// Visits the triangles of every leaf whose bound is below `least`, which the visits lower, most promising first.
template <typename BoundOf, typename Visit>
void searchFor(const MeshIndex& mesh, const double& least, const BoundOf& boundOf, const Visit& visit) {
    const std::vector<MeshIndex::Node>& nodes = mesh.nodes();
    for (NodeStack stack; !stack.empty() && !mesh.mesh().triangles.empty();) {
        const auto [index, bound] = stack.pop();
        const MeshIndex::Node& node = nodes[index];
        if (bound < least && node.count == 0) {
            stack.pushBoth({node.first, boundOf(nodes[node.first].box)},
                           {node.first + 1, boundOf(nodes[node.first + 1].box)});
        } else if (bound < least) {
            for (const std::uint32_t triangle : mesh.trianglesOf(node)) {
                visit(triangle, mesh.mesh().triangle(triangle));
            }
        }
    }
}

inline double squaredDistance(const Box3& box, const Vec3& point) {
    return (box.min() - point).cwiseMax(point - box.max()).cwiseMax(0.0).squaredNorm();
}

Vec3 nearestOnEdge(const Vec3& from, const Vec3& to, const Vec3& point) {
    const Vec3 edge = to - from;
    const double along = edge.dot(point - from);
    const double length = edge.squaredNorm();
    if (along <= 0.0) {
        return from;
    }
    return along >= length ? to : Vec3(from + edge * (along / length));
}

double entryDistance(const Box3& box, const Vec3& origin, const Vec3& direction) {
    double entry = 0.0;
    double exit = infinity;
    for (int axis = 0; axis < 3; ++axis) {
        const double low = box.min()[axis] - origin[axis];
        const double high = box.max()[axis] - origin[axis];
        if (direction[axis] != 0.0) {
            entry = std::max(entry, std::min(low / direction[axis], high / direction[axis]));
            exit = std::min(exit, std::max(low / direction[axis], high / direction[axis]));
        } else if (low > 0.0 || high < 0.0) {
            return infinity;
        }
    }
    // Rounding must not lose a flat box.
    return entry <= exit * (1.0 + 1e-12) ? entry : infinity;
}

double hitDistance(const Triangle& triangle, const Vec3& origin, const Vec3& direction) {
    const Vec3 a = triangle[0] - origin;
    const Vec3 b = triangle[1] - origin;
    const Vec3 c = triangle[2] - origin;
    // Two triangles get exactly opposite signs for the edge that they share, so no ray slips between them.
    const Vec3 sides(direction.dot(b.cross(c)), direction.dot(c.cross(a)), direction.dot(a.cross(b)));
    if ((sides.minCoeff() < 0.0 && sides.maxCoeff() > 0.0) || sides.sum() == 0.0) {
        return infinity;
    }
    const double distance = direction.dot(sides[0] * a + sides[1] * b + sides[2] * c) / sides.sum();
    return distance >= 0.0 ? distance : infinity;
}

/// Within 0.002, which is less than the far nodes' error, and several times as quick as the exact one.
double roughAtan2(double y, double x) {
    const double larger = std::max(std::abs(x), std::abs(y));
    const double ratio = larger > 0.0 ? std::min(std::abs(x), std::abs(y)) / larger : 0.0;
    const double squared = ratio * ratio;
    const double small = ratio * (105.0 + 55.0 * squared) / (105.0 + squared * (90.0 + 9.0 * squared)); // Padé.
    const double acute = std::abs(y) > std::abs(x) ? pi / 2.0 - small : small;
    return std::copysign(x < 0.0 ? pi - acute : acute, y);
}

/// Van Oosterom and Strackee's formula.
double solidAngle(const Triangle& triangle, const Vec3& point) {
    const Vec3 a = triangle[0] - point;
    const Vec3 b = triangle[1] - point;
    const Vec3 c = triangle[2] - point;
    const Vec3 length(a.norm(), b.norm(), c.norm());
    return 2.0 * roughAtan2(a.dot(b.cross(c)),
                            length.prod() + a.dot(b) * length[2] + b.dot(c) * length[0] + c.dot(a) * length[1]);
}

Vec3 middleOf(const Triangle& triangle) {
    return (triangle[0] + triangle[1] + triangle[2]) / 3.0;
}

} // namespace

Vec3 nearestOn(const Triangle& triangle, const Vec3& point) {
    const Vec3 normal = (triangle[1] - triangle[0]).cross(triangle[2] - triangle[0]);
    const double normalSquared = normal.squaredNorm();
    // The normal of a sliver is mostly rounding error.
    const bool sliver =
        normalSquared <= 1e-20 * (triangle[1] - triangle[0]).squaredNorm() * (triangle[2] - triangle[0]).squaredNorm();
    Vec3 nearest = point;
    double least = infinity;
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const Vec3& from = triangle[edge];
        const Vec3& to = triangle[edge == 2 ? 0 : edge + 1];
        if (sliver || (to - from).cross(point - from).dot(normal) < 0.0) {
            const Vec3 candidate = nearestOnEdge(from, to, point);
            if (const double distance = (candidate - point).squaredNorm(); distance < least) {
                least = distance;
                nearest = candidate;
            }
        }
    }
    return least < infinity ? nearest : Vec3(point - normal * (normal.dot(point - triangle[0]) / normalSquared));
}

MeshIndex::MeshIndex(const TriangleMesh& mesh) : mesh_(&mesh), nodes_(1), order_(mesh.triangles.size()) {
    if (order_.empty()) {
        return;
    }
    std::iota(order_.begin(), order_.end(), 0U);
    const Box3 box = boundsOf(mesh);
    const double scale = std::max(box.diagonal().norm(), std::numeric_limits<double>::min());
    std::vector<Eigen::Vector3f> middles(order_.size());
    for (std::size_t index = 0; index < middles.size(); ++index) {
        middles[index] = ((middleOf(mesh.triangle(index)) - box.center()) / scale).cast<float>();
    }
    nodes_.front().count = static_cast<std::uint32_t>(order_.size());
    split(0, middles);
    nodes_.shrink_to_fit();
    dipoles_.resize(nodes_.size());
    if (diagonal() > 0.0) {
        summarise(0);
    }
}

void MeshIndex::split(std::size_t node, const std::vector<Eigen::Vector3f>& middles) {
    const std::uint32_t first = nodes_[node].first;
    const std::uint32_t count = nodes_[node].count;
    const std::span<std::uint32_t> own = std::span(order_).subspan(first, count);
    if (count <= mostInLeaf) {
        for (const std::uint32_t index : own) {
            for (const Vec3& corner : mesh_->triangle(index)) {
                nodes_[node].box.extend(corner);
            }
        }
        return;
    }
    Eigen::AlignedBox3f spread;
    for (const std::uint32_t index : own) {
        spread.extend(middles[index]);
    }
    Eigen::Index axis = 0;
    spread.sizes().maxCoeff(&axis);
    const std::uint32_t half = count / 2;
    std::ranges::nth_element(own, own.begin() + half, {}, [&](std::uint32_t index) { return middles[index][axis]; });
    const auto child = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back({{}, first, half});
    nodes_.push_back({{}, first + half, count - half});
    split(child, middles);
    split(child + 1, middles);
    nodes_[node] = {nodes_[child].box.merged(nodes_[child + 1].box), child, 0};
}

void MeshIndex::summarise(std::size_t index) {
    const Node& node = nodes_[index];
    const double scale = diagonal();
    Dipole& dipole = dipoles_[index];
    const auto add = [&](const Vec3& place, const Eigen::Vector3f& area) {
        dipole.area += area;
        dipole.moment += ((place - node.box.center()) / scale).cast<float>() * area.transpose();
    };
    if (node.count > 0) {
        for (const std::uint32_t own : trianglesOf(node)) {
            const Triangle triangle = mesh_->triangle(own);
            add(middleOf(triangle), (areaVector(triangle) / (scale * scale)).cast<float>());
        }
        return;
    }
    for (const std::uint32_t child : {node.first, node.first + 1}) {
        summarise(child);
        add(nodes_[child].box.center(), dipoles_[child].area);
        dipole.moment += dipoles_[child].moment;
    }
}

std::optional<MeshIndex::Hit> MeshIndex::nearest(const Vec3& point, double within) const {
    std::optional<Hit> hit;
    double least = within * within;
    const auto boundOf = [&point](const Box3& box) { return squaredDistance(box, point); };
    searchFor(*this, least, boundOf, [&](std::size_t index, const Triangle& triangle) {
        const auto& [a, b, c] = triangle;
        if (boundOf({a.cwiseMin(b).cwiseMin(c), a.cwiseMax(b).cwiseMax(c)}) >= least) {
            return;
        }
        const Vec3 candidate = nearestOn(triangle, point);
        if (const double squared = (candidate - point).squaredNorm(); squared < least) {
            least = squared;
            hit = Hit{std::sqrt(squared), candidate, index};
        }
    });
    return hit;
}

std::optional<MeshIndex::Hit> MeshIndex::firstHit(const Vec3& origin, const Vec3& direction) const {
    std::optional<Hit> hit;
    double least = infinity;
    const auto boundOf = [&](const Box3& box) { return entryDistance(box, origin, direction); };
    searchFor(*this, least, boundOf, [&](std::size_t index, const Triangle& triangle) {
        if (const double distance = hitDistance(triangle, origin, direction); distance < least) {
            least = distance;
            hit = Hit{distance, origin + distance * direction, index};
        }
    });
    return hit;
}

// After Barill et al., "Fast winding numbers for soups and clouds", 2018.
double MeshIndex::winding(const Vec3& point) const {
    const double scale = diagonal();
    if (scale <= 0.0) {
        return 0.0;
    }
    double angle = 0.0;
    for (NodeStack stack; !stack.empty();) {
        const std::uint32_t index = stack.pop().node;
        const Node& node = nodes_[index];
        const Vec3 offset = node.box.center() - point;
        if (offset.squaredNorm() > node.box.diagonal().squaredNorm()) {
            const Dipole& dipole = dipoles_[index];
            const Vec3 away = offset / scale;
            const double squared = away.squaredNorm();
            angle += (away.dot(dipole.area.cast<double>()) + dipole.moment.trace() -
                      3.0 * away.dot(dipole.moment.cast<double>() * away) / squared) /
                     (squared * std::sqrt(squared));
        } else if (node.count == 0) {
            stack.pushBoth({node.first, 0.0}, {node.first + 1, 0.0});
        } else {
            for (const std::uint32_t own : trianglesOf(node)) {
                angle += solidAngle(mesh_->triangle(own), point);
            }
        }
    }
    return angle / (4.0 * pi);
}

bool MeshIndex::encloses(const Vec3& point) const {
    return bounds().contains(point) && std::abs(winding(point)) >= 0.5;
}

double MeshIndex::protrusionOf(const Vec3& point) const {
    const std::optional<Hit> hit = encloses(point) ? std::nullopt : nearest(point);
    return hit ? hit->distance : 0.0;
}

} // namespace yardwright
