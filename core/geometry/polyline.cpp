#include "core/geometry/polyline.h"

#include "core/geometry/segments.h"

#include <bit>

namespace yardwright {

Polyline::Polyline(std::vector<Vec2> points)
    : points_(std::move(points)), firstLeaf_(std::bit_ceil(points_.size() - 1)), boxes_(2 * firstLeaf_) {
    for (std::size_t i = 0; i + 1 < points_.size(); ++i) {
        boxes_[firstLeaf_ + i].extend(points_[i]).extend(points_[i + 1]);
    }
    for (std::size_t node = firstLeaf_ - 1; node > 0; --node) {
        boxes_[node] = boxes_[2 * node].merged(boxes_[2 * node + 1]);
    }
}

std::vector<Meeting> Polyline::meetings(const Polyline& other) const {
    std::vector<Meeting> found;
    collect(1, other, 1, found);
    return found;
}

std::optional<double> Polyline::nearest(const Vec2& point, double reach) const {
    std::optional<double> best;
    for (std::size_t node = 1; node > 0;) {
        const bool near = !boxes_[node].isEmpty() && boxes_[node].squaredExteriorDistance(point) <= reach * reach;
        if (near && node < firstLeaf_) {
            node *= 2;
            continue;
        }
        if (near) {
            const std::size_t i = node - firstLeaf_;
            const double place = static_cast<double>(i) + nearestShare({points_[i], points_[i + 1]}, point);
            if (const double away = (pointAt(place) - point).norm(); away <= reach) {
                reach = away;
                best = place;
            }
        }
        // On to the next sibling, of this node or of the nearest ancestor that has one.
        node >>= std::countr_one(node);
        node += node > 0 ? 1 : 0;
    }
    return best;
}

Vec2 Polyline::pointAt(double place) const {
    const std::size_t i = std::min(static_cast<std::size_t>(place), points_.size() - 2);
    return points_[i] + (place - static_cast<double>(i)) * (points_[i + 1] - points_[i]);
}

void Polyline::collect(std::size_t node, const Polyline& other, std::size_t otherNode,
                       std::vector<Meeting>& found) const {
    if (!boxes_[node].intersects(other.boxes_[otherNode])) {
        return;
    }
    const bool leaf = node >= firstLeaf_;
    const bool otherLeaf = otherNode >= other.firstLeaf_;
    if (!leaf && (otherLeaf || node <= otherNode)) {
        collect(2 * node, other, otherNode, found);
        collect(2 * node + 1, other, otherNode, found);
        return;
    }
    if (!otherLeaf) {
        collect(node, other, 2 * otherNode, found);
        collect(node, other, 2 * otherNode + 1, found);
        return;
    }
    const std::size_t i = node - firstLeaf_;
    const std::size_t j = otherNode - other.firstLeaf_;
    const Segment first{points_[i], points_[i + 1]};
    const Segment second{other.points_[j], other.points_[j + 1]};
    if ((this != &other || j > i + 1) && contactOf(first, second) != Contact::None) {
        const Vec2 point = commonPoint(first, second);
        found.push_back({point, static_cast<double>(i) + nearestShare(first, point),
                         static_cast<double>(j) + nearestShare(second, point)});
    }
}

} // namespace yardwright
