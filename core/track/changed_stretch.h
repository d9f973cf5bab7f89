#pragma once

#include "core/track/track.h"

#include <optional>

namespace yardwright {

/// The stretch of `after` outside which it lies exactly where `before` did, in plan and in level, though distances
/// beyond it may count differently. It has a negative length if nothing has moved. There is none if the tracks differ
/// in more than their shape.
std::optional<Interval> changedStretch(const Track& before, const Track& after);

} // namespace yardwright
