#pragma once

#include "core/geometry/easing.h"
#include "core/geometry/interval.h"

#include <vector>

namespace yardwright {

struct CantPoint {
    double distance = 0.0;
    double cant = 0.0; ///< Metres by which the right rail is above the left: positive in a left-hand curve.
    Easing ramp;       ///< From here to the next point.

    bool operator==(const CantPoint&) const = default;
};

/// Covers distance and cant; the ramp is written apart.
template <>
const Fields<CantPoint>& fieldsOf();

/// Points in order of distance; two at one distance make a step. The end values hold beyond the first and the last.
using Cant = std::vector<CantPoint>;

/// The line that keeps the profile's level when the track is canted.
enum class CantPivot { LowRail, Centre, HighRail };

double cantAt(const Cant& cant, double distance);

/// The same cant over a stretch, with distances from the stretch's start. No cant at all gives no points.
Cant cropped(const Cant& cant, const Interval& stretch);

Cant reversed(const Cant& cant, double length);

/// `first` over `firstLength` metres, and then `second`.
Cant joined(const Cant& first, double firstLength, const Cant& second);

} // namespace yardwright
