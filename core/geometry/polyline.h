#pragma once

#include "core/geometry/vectors.h"

#include <optional>
#include <vector>

namespace yardwright {

/// A place where two polylines meet, as a segment's index plus the share along it on each.
struct Meeting {
    Vec2 point;
    double onFirst = 0.0;
    double onSecond = 0.0;
};

/// A line through two points or more, with a tree of boxes over its segments.
class Polyline {
public:
    explicit Polyline(std::vector<Vec2> points);

    [[nodiscard]] const std::vector<Vec2>& points() const { return points_; }
    [[nodiscard]] const Box2& box() const { return boxes_[1]; }

    /// One meeting for each pair of segments that cross, touch or overlap. Given itself, it leaves out neighbours.
    [[nodiscard]] std::vector<Meeting> meetings(const Polyline& other) const;

    /// The nearest place within reach of the point, as a segment's index plus the share along it.
    [[nodiscard]] std::optional<double> nearest(const Vec2& point, double reach) const;

    [[nodiscard]] Vec2 pointAt(double place) const;

private:
    void collect(std::size_t node, const Polyline& other, std::size_t otherNode, std::vector<Meeting>& found) const;

    std::vector<Vec2> points_;
    std::size_t firstLeaf_;
    std::vector<Box2> boxes_; ///< A binary heap: node n has the children 2n and 2n + 1.
};

} // namespace yardwright
