#include "core/spheres/collider.h"

#include <algorithm>

namespace yardwright {
namespace {

/// A larger family, such as a flat set, is grouped under spheres of the collider's own.
constexpr std::size_t largestFamily = 16;

constexpr double infinity = std::numeric_limits<double>::infinity();

bool overlap(const Sphere& one, const Sphere& other) {
    const double reach = one.radius + other.radius;
    return (one.centre - other.centre).squaredNorm() <= reach * reach;
}

} // namespace

Collider::Collider(const SphereTree& tree, std::size_t lastLevel, double scale) {
    const auto nodeAt = [&](const NodeAddress& address) {
        const Sphere& sphere = tree.at(address).sphere;
        return Node{.sphere = {scale * sphere.centre, scale * sphere.radius}, .address = address};
    };
    nodes_.push_back(nodeAt({}));
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const NodeAddress address = nodes_[index].address;
        if (nodes_[index].count > 0 || address.level >= lastLevel) {
            continue;
        }
        std::vector<Node> children;
        const NodeRange range = childrenOf(tree, address);
        for (std::size_t child = range.first; child < range.end; ++child) {
            children.push_back(nodeAt({address.level + 1, child}));
        }
        adopt(index, std::move(children));
    }
}

void Collider::adopt(std::size_t parent, std::vector<Node> children) {
    const std::size_t first = nodes_.size();
    nodes_[parent].first = static_cast<std::uint32_t>(first);
    if (children.size() <= largestFamily) {
        nodes_[parent].count = static_cast<std::uint32_t>(children.size());
        nodes_.insert(nodes_.end(), children.begin(), children.end());
        return;
    }
    const auto boxOf = [](const std::vector<Node>& nodes) {
        Box3 box;
        for (const Node& node : nodes) {
            box.extend(node.sphere.centre);
        }
        return box;
    };
    Eigen::Index axis = 0;
    boxOf(children).sizes().maxCoeff(&axis);
    const auto middle = children.begin() + std::ssize(children) / 2;
    std::ranges::nth_element(children, middle, {}, [axis](const Node& node) { return node.sphere.centre[axis]; });
    nodes_[parent].count = 2;
    nodes_.resize(first + 2);
    for (const std::size_t side : {0U, 1U}) {
        std::vector<Node> half =
            side == 0 ? std::vector(children.begin(), middle) : std::vector(middle, children.end());
        Sphere bounds{boxOf(half).center(), 0.0};
        for (const Node& node : half) {
            bounds.radius = std::max(bounds.radius, (node.sphere.centre - bounds.centre).norm() + node.sphere.radius);
        }
        nodes_[first + side].sphere = {bounds.centre, bounds.radius * (1.0 + 1e-12)};
        adopt(first + side, std::move(half));
    }
}

template <typename Found>
bool Collider::search(const Node& node, const Sphere& sphere, const Found& found) const {
    if (!overlap(node.sphere, sphere)) {
        return false;
    }
    for (std::uint32_t child = node.first; child < node.first + node.count; ++child) {
        if (search(nodes_[child], sphere, found)) {
            return true;
        }
    }
    return node.count == 0 && found(node.address);
}

std::optional<NodeAddress> Collider::leafTouching(const Sphere& sphere) const {
    std::optional<NodeAddress> leaf;
    search(nodes_.front(), sphere, [&leaf](const NodeAddress& address) {
        leaf = address;
        return true;
    });
    return leaf;
}

std::vector<NodeAddress> Collider::leavesTouching(const Sphere& sphere) const {
    std::vector<NodeAddress> leaves;
    search(nodes_.front(), sphere, [&leaves](const NodeAddress& address) {
        leaves.push_back(address);
        return false;
    });
    return leaves;
}

void Collider::approach(const Node& node, const Vec3& point, double gap, double& least) const {
    gap = std::max(gap, node.sphere.gapTo(point));
    if (node.count == 0) {
        least = std::min(least, gap);
    }
    for (std::uint32_t child = node.first; child < node.first + node.count && gap < least; ++child) {
        approach(nodes_[child], point, gap, least);
    }
}

double Collider::leastDistanceTo(const Vec3& point) const {
    double least = infinity;
    approach(nodes_.front(), point, 0.0, least);
    return least;
}

/// `span` is the stretch of the ray inside all ancestors.
void Collider::trace(const Node& node, const Vec3& origin, const Vec3& direction, Vec2 span,
                     std::optional<RayHit>& hit) const {
    const Vec3 offset = node.sphere.centre - origin;
    const double along = offset.dot(direction);
    const double squared = node.sphere.radius * node.sphere.radius - (offset - along * direction).squaredNorm();
    if (squared < 0.0) {
        return;
    }
    span = {std::max(span[0], along - std::sqrt(squared)), std::min(span[1], along + std::sqrt(squared))};
    if (span[0] > span[1] || (hit && span[0] >= hit->distance)) {
        return;
    }
    if (node.count == 0) {
        hit = {span[0], node.address};
    }
    for (std::uint32_t child = node.first; child < node.first + node.count; ++child) {
        trace(nodes_[child], origin, direction, span, hit);
    }
}

std::optional<Collider::RayHit> Collider::firstHit(const Vec3& origin, const Vec3& direction) const {
    std::optional<RayHit> hit;
    trace(nodes_.front(), origin, direction, {0.0, infinity}, hit);
    return hit;
}

/// Descends two trees together, always opening the larger sphere. The one that stays closed is moved into the other's
/// coordinates, so a family costs one motion.
template <typename Found>
class Collider::PairSearch {
public:
    PairSearch(const Collider& own, const Collider& other, const Eigen::Isometry3d& motion, double margin, Found found)
        : own_(own), other_(other), toOwn_(motion), toOther_(motion.inverse()), margin_(margin), found_(found) {}

    void run() {
        const Node& root = other_.nodes_.front();
        if (overlap(own_.nodes_.front().sphere, moved(root, toOwn_))) {
            open(own_.nodes_.front(), root);
        }
    }

private:
    [[nodiscard]] Sphere moved(const Node& node, const Eigen::Isometry3d& motion) const {
        return {motion * node.sphere.centre, node.sphere.radius + margin_};
    }

    /// The two overlap. True if the search is over.
    bool open(const Node& own, const Node& other) {
        if (own.count == 0 && other.count == 0) {
            const Sphere visitor = moved(other, toOwn_);
            return found_(Contact{own.address, other.address, visitor.radius - own.sphere.gapTo(visitor.centre)});
        }
        const bool opensOwn = other.count == 0 || (own.count > 0 && own.sphere.radius >= other.sphere.radius);
        const Node& parent = opensOwn ? own : other;
        const Node* children = &(opensOwn ? own_ : other_).nodes_[parent.first];
        const Sphere visitor = opensOwn ? moved(other, toOwn_) : moved(own, toOther_);
        // The deepest overlap goes first, as the likeliest to end in a contact.
        std::array<const Node*, largestFamily> touched;
        std::size_t count = 0;
        double deepest = infinity;
        for (const Node* child = children; child != children + parent.count; ++child) {
            const double reach = child->sphere.radius + visitor.radius;
            const double apart = (child->sphere.centre - visitor.centre).squaredNorm() - reach * reach;
            if (apart <= 0.0) {
                touched[count++] = child;
                if (apart < deepest) {
                    deepest = apart;
                    std::swap(touched[0], touched[count - 1]);
                }
            }
        }
        return std::any_of(touched.begin(), touched.begin() + count,
                           [&](const Node* child) { return opensOwn ? open(*child, other) : open(own, *child); });
    }

    const Collider& own_;
    const Collider& other_;
    Eigen::Isometry3d toOwn_;
    Eigen::Isometry3d toOther_;
    double margin_;
    Found found_;
};

std::optional<Collider::Contact> Collider::contactWith(const Collider& other, const Eigen::Isometry3d& motion,
                                                       double margin) const {
    std::optional<Contact> first;
    const auto keep = [&first](const Contact& contact) {
        first = contact;
        return true;
    };
    PairSearch<decltype(keep)>(*this, other, motion, margin, keep).run();
    return first;
}

std::vector<Collider::Contact> Collider::contactsWith(const Collider& other, const Eigen::Isometry3d& motion,
                                                      double margin) const {
    std::vector<Contact> contacts;
    const auto keep = [&contacts](const Contact& contact) {
        contacts.push_back(contact);
        return false;
    };
    PairSearch<decltype(keep)>(*this, other, motion, margin, keep).run();
    return contacts;
}

} // namespace yardwright
