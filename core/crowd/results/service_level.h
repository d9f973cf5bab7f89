#pragma once

#include "core/crowd/places.h"

namespace yardwright::crowd {

/// Fruin's levels of service, from free movement to a jam.
enum class ServiceLevel { A, B, C, D, E, F };

inline constexpr std::size_t serviceLevels = 6;

/// Densities are people per square metre.
ServiceLevel serviceLevelOf(double density, AreaUse use);

/// The density above which the level gives way to the next. Infinite for F.
double densestOf(ServiceLevel level, AreaUse use);

inline char letterOf(ServiceLevel level) {
    return static_cast<char>('A' + static_cast<int>(level));
}

} // namespace yardwright::crowd
