#include "core/geometry/corridor.h"

#include <bit>

namespace yardwright {
namespace {

/// Metres; far above the rounding of any coordinate.
constexpr double slack = 1e-4;

double squaredDistance(const Segment& segment, const Vec2& point) {
    const Vec2 run = segment.to - segment.from;
    const Vec2 away = point - segment.from;
    const double along = run.dot(away);
    if (along <= 0.0) {
        return away.squaredNorm();
    }
    return along >= run.squaredNorm() ? (away - run).squaredNorm() : std::pow(cross(run, away), 2) / run.squaredNorm();
}

bool liesWithin(const Segment& first, const Segment& second, double reach) {
    const auto straddles = [](const Segment& line, const Segment& other) {
        return cross(line.to - line.from, other.from - line.from) * cross(line.to - line.from, other.to - line.from) <
               0.0;
    };
    const double most = reach * reach;
    return squaredDistance(first, second.from) <= most || squaredDistance(first, second.to) <= most ||
           squaredDistance(second, first.from) <= most || squaredDistance(second, first.to) <= most ||
           (straddles(first, second) && straddles(second, first));
}

/// The shares between which a value that runs from `from` to `to` lies within limits.
Interval sharesBetween(double from, double to, const Interval& limits) {
    if (from == to) {
        return limits.contains(from) ? Interval{0.0, 1.0} : Interval{1.0, 0.0};
    }
    return Interval::between((limits.from - from) / (to - from), (limits.to - from) / (to - from));
}

} // namespace

Corridor::Corridor(const std::vector<Vec2>& points)
    : firstLeaf_(std::bit_ceil(points.size() - 1)), capsules_(2 * firstLeaf_, Capsule{{Vec2::Zero(), Vec2::Zero()}}) {
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        capsules_[firstLeaf_ + i] = {{points[i], points[i + 1]}, 0.0};
    }
    for (std::size_t node = firstLeaf_ - 1; node > 0; --node) {
        const Capsule& first = capsules_[2 * node];
        const Capsule& second = capsules_[2 * node + 1];
        if (second.radius < 0.0) {
            capsules_[node] = first;
            continue;
        }
        const Segment axis{first.axis.from, second.axis.to};
        capsules_[node] = {axis,
                           std::max(first.radius, second.radius) + std::sqrt(squaredDistance(axis, first.axis.to))};
    }
}

template <typename Visit>
bool Corridor::findPair(std::size_t node, const Corridor& other, std::size_t otherNode, double reach,
                        const Visit& visit) const {
    const Capsule& ours = capsules_[node];
    const Capsule& theirs = other.capsules_[otherNode];
    if (ours.radius < 0.0 || theirs.radius < 0.0 ||
        !liesWithin(ours.axis, theirs.axis, ours.radius + theirs.radius + reach + slack)) {
        return false;
    }
    const bool leaf = node >= firstLeaf_;
    const bool otherLeaf = otherNode >= other.firstLeaf_;
    if (leaf && otherLeaf) {
        return visit(node - firstLeaf_, otherNode - other.firstLeaf_);
    }
    if (!leaf && (otherLeaf || ours.radius >= theirs.radius)) {
        return findPair(2 * node, other, otherNode, reach, visit) ||
               findPair(2 * node + 1, other, otherNode, reach, visit);
    }
    return findPair(node, other, 2 * otherNode, reach, visit) || findPair(node, other, 2 * otherNode + 1, reach, visit);
}

std::vector<std::pair<std::size_t, std::size_t>> Corridor::pairsWithin(const Corridor& other, double reach) const {
    std::vector<std::pair<std::size_t, std::size_t>> found;
    findPair(1, other, 1, reach, [&found](std::size_t ours, std::size_t theirs) {
        found.emplace_back(ours, theirs);
        return false;
    });
    std::ranges::sort(found);
    return found;
}

bool Corridor::comesWithin(const Corridor& other, double reach) const {
    return findPair(1, other, 1, reach, [](std::size_t /*ours*/, std::size_t /*theirs*/) { return true; });
}

Interval sharesNear(const Segment& segment, const Segment& other, double reach) {
    const double length = (other.to - other.from).norm();
    const Vec2 along = length > 0.0 ? Vec2((other.to - other.from) / length) : Vec2::UnitX();
    const Vec2 from = segment.from - other.from;
    const Vec2 to = segment.to - other.from;
    return sharesBetween(along.dot(from), along.dot(to), {-reach, length + reach})
        .within(sharesBetween(cross(along, from), cross(along, to), {-reach, reach}))
        .within({0.0, 1.0});
}

} // namespace yardwright
