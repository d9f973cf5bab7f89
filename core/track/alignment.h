#pragma once

#include "core/geometry/interval.h"
#include "core/geometry/plan_element.h"

#include <vector>

namespace yardwright {

/// Where a point lies beside an alignment.
struct Projection {
    double distance = 0.0; ///< Along the alignment, to its nearest point.
    double offset = 0.0;   ///< From there to the point; positive on the left.
};

/// A track's centre line in plan. Distances run from its start.
class Alignment {
public:
    Alignment() = default;

    /// Drops elements that have no length.
    explicit Alignment(std::vector<PlanElement> elements);

    [[nodiscard]] const std::vector<PlanElement>& elements() const { return elements_; }
    [[nodiscard]] bool empty() const { return elements_.empty(); }
    [[nodiscard]] double length() const { return starts_.back(); }
    [[nodiscard]] Interval extentOf(std::size_t element) const { return {starts_[element], starts_[element + 1]}; }

    /// Holds the whole line, with some room to spare round curves.
    [[nodiscard]] const Box2& box() const { return box_; }

    // The queries below need at least one element. At a boundary they answer for the element that starts there.
    [[nodiscard]] std::size_t elementAt(double distance) const;
    [[nodiscard]] Pose poseAt(double distance) const; ///< Runs straight on beyond the ends.
    [[nodiscard]] double curvatureAt(double distance) const;
    [[nodiscard]] Projection project(const Vec2& point) const;

    /// The greatest curvature, without sign, within a stretch, or on both sides of a single place.
    [[nodiscard]] double greatestCurvature(const Interval& stretch) const;

    /// The change of heading where an element starts, if it counts as a kink, or else 0.
    [[nodiscard]] double kinkBefore(std::size_t element) const;

    /// Distances, element boundaries among them, whose chords stay within `tolerance` metres of the line.
    [[nodiscard]] std::vector<double> sampleDistances(double tolerance) const;

    [[nodiscard]] Alignment cropped(const Interval& stretch) const;
    [[nodiscard]] Alignment reversed() const;
    [[nodiscard]] Alignment moved(const Motion& motion) const;
    [[nodiscard]] Alignment mirrored(const Pose& axis) const;

    /// This and then `next`. An element that was cut at the seam becomes one again.
    [[nodiscard]] Alignment followedBy(const Alignment& next) const;

    bool operator==(const Alignment& other) const { return elements_ == other.elements_; }

private:
    std::vector<PlanElement> elements_;
    std::vector<double> starts_{0.0}; ///< Of each element, then the end.
    Box2 box_;
};

} // namespace yardwright
