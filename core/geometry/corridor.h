#pragma once

#include "core/geometry/interval.h"
#include "core/geometry/segments.h"

#include <vector>

namespace yardwright {

/// A line through two points or more, with a tree of capsules over its segments. Boxes cannot tell apart lines that run
/// side by side on a slant, as the tracks of a yard do, and capsules do so in a few steps.
class Corridor {
public:
    explicit Corridor(const std::vector<Vec2>& points);

    /// The pairs of our segments and theirs that may lie within `reach` of each other, by ours and then by theirs.
    [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> pairsWithin(const Corridor& other,
                                                                               double reach) const;

    /// Whether there is such a pair.
    [[nodiscard]] bool comesWithin(const Corridor& other, double reach) const;

private:
    struct Capsule {
        Segment axis;
        double radius = -1.0; ///< Negative where the tree has no segment.
    };

    /// Calls `visit` with each pair under two nodes, until it returns true.
    template <typename Visit>
    bool findPair(std::size_t node, const Corridor& other, std::size_t otherNode, double reach,
                  const Visit& visit) const;

    std::size_t firstLeaf_;
    std::vector<Capsule> capsules_; ///< A binary heap: node n has the children 2n and 2n + 1.
};

/// Shares of the way along a segment that take in all of it that is within `reach` of another, and little more.
Interval sharesNear(const Segment& segment, const Segment& other, double reach);

} // namespace yardwright
