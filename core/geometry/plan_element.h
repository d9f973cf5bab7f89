#pragma once

#include "core/geometry/easing.h"
#include "core/geometry/vectors.h"

namespace yardwright {

/// A straight, an arc or a transition. Each holds its own start, so that rounding never adds up along a track.
struct PlanElement {
    Pose start;
    double length = 0.0;
    double startCurvature = 0.0; ///< 1 / metres; positive turns left.
    double endCurvature = 0.0;
    Easing easing; ///< For a transition.

    [[nodiscard]] bool isStraight() const { return startCurvature == 0.0 && endCurvature == 0.0; }
    [[nodiscard]] bool isTransition() const { return startCurvature != endCurvature; }
    [[nodiscard]] bool isArc() const { return !isStraight() && !isTransition(); }

    // Distances run from 0 to the length.
    [[nodiscard]] double curvatureAt(double distance) const;
    [[nodiscard]] double turnAt(double distance) const; ///< Change of heading since the start.
    [[nodiscard]] Pose poseAt(double distance) const;

    [[nodiscard]] double turn() const { return turnAt(length); }
    [[nodiscard]] Pose end() const { return poseAt(length); }
    [[nodiscard]] double greatestCurvature() const; ///< Without sign.

    [[nodiscard]] PlanElement cropped(double from, double to) const;
    [[nodiscard]] PlanElement reversed() const;

    bool operator==(const PlanElement&) const = default;
};

/// Covers length and curvatures; the start and the easing are written apart.
template <>
const Fields<PlanElement>& fieldsOf();

/// Lays the elements end to start from a pose, and returns where the last one ends.
Pose chain(std::vector<PlanElement>& elements, Pose start);

} // namespace yardwright
