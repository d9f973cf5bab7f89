#pragma once

#include "core/base/fields.h"

namespace yardwright {

/// How curvature or cant passes from one value to another. Linear curvature is a clothoid.
enum class EasingShape { Linear, Biquadratic, Bloss, Sine, Cosine };

/// A shape, or the part of one that a cut has left.
struct Easing {
    EasingShape shape = EasingShape::Linear;
    double from = 0.0; ///< Share of the uncut shape's length at which this part starts.
    double to = 1.0;

    /// The share of the change made at a share of the length; both run from 0 to 1.
    [[nodiscard]] double at(double share) const;

    /// The integral of `at` from 0.
    [[nodiscard]] double integralTo(double share) const;

    [[nodiscard]] Easing cropped(double fromShare, double toShare) const;
    [[nodiscard]] Easing reversed() const { return {shape, 1.0 - to, 1.0 - from}; }
    [[nodiscard]] bool isWhole() const { return from == 0.0 && to == 1.0; }

    bool operator==(const Easing&) const = default;
};

template <>
const Fields<Easing>& fieldsOf();

} // namespace yardwright
