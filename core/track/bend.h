#pragma once

#include "core/geometry/plan_element.h"

#include <vector>

namespace yardwright {

/// The curve that rounds a corner: an arc between two equal transitions.
struct CurveSpec {
    double radius = 190.0;
    double transition = 0.0; ///< Length of each; 0 for none.
    EasingShape shape = EasingShape::Linear;

    bool operator==(const CurveSpec&) const = default;
};

template <>
const Fields<CurveSpec>& fieldsOf();

/// Curved elements that turn one way between two tangents. None at all is a kink.
using Bend = std::vector<PlanElement>;

/// No bend turns further than this, in radians: its corner would lie too far out.
inline constexpr double widestTurn = 170.0 * pi / 180.0;

/// A bend still to be given its turn by `turnedBy`. A radius of 0 gives a kink.
Bend bendOf(const CurveSpec& curve);

/// The least radius and the leading transition. A kink has radius 0.
CurveSpec specOf(const Bend& bend);

double turnOf(const Bend& bend);

/// The bend with its main arc changed to give the turn. Transitions that alone would turn too far are shortened.
Bend turnedBy(Bend bend, double turn);

/// The same shape, larger or smaller.
Bend scaledBy(Bend bend, double scale);

/// From the bend's start to its corner, and from there to its end.
struct Tangents {
    double in = 0.0;
    double out = 0.0;
};

Tangents tangentsOf(Bend bend);

} // namespace yardwright
