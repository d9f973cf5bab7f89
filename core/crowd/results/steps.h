#pragma once

#include "core/crowd/settings.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace yardwright::crowd {

/// The nearest whole number of steps, and one at least.
inline std::int64_t stepsIn(double seconds, const Settings& settings) {
    return std::max<std::int64_t>(1, std::llround(seconds / settings.step));
}

} // namespace yardwright::crowd
