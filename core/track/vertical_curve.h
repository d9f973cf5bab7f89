#pragma once

#include "core/base/fields.h"
#include "core/geometry/interval.h"

namespace yardwright {

enum class VerticalShape { Circular, Parabolic };

/// Where two gradients meet.
struct GradientPoint {
    double distance = 0.0;
    double level = 0.0;  ///< Of the gradients' meeting point, which a rounded track passes above or below.
    double radius = 0.0; ///< Positive; 0 is unrounded. For a parabola, its length over the change of gradient.
    VerticalShape shape = VerticalShape::Circular;

    bool operator==(const GradientPoint&) const = default;
};

template <>
const Fields<GradientPoint>& fieldsOf();

/// The rounding of one gradient point.
struct VerticalCurve {
    GradientPoint point;
    double gradientIn = 0.0; ///< Rise over plan distance.
    double gradientOut = 0.0;

    [[nodiscard]] bool isCrest() const { return gradientOut < gradientIn; }

    /// The distances at which it leaves and rejoins the straight gradients.
    [[nodiscard]] Interval extent() const;

    // For distances within the extent, which must have some length.
    [[nodiscard]] double levelAt(double distance) const;
    [[nodiscard]] double gradientAt(double distance) const;

    /// The gradient point whose whole curve is just this stretch of this one.
    [[nodiscard]] GradientPoint pointOfPart(const Interval& part) const;
};

} // namespace yardwright
