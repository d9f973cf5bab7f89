#pragma once

#include <cstddef>

namespace yardwright::crowd {

/// In one run, from all sources and trains.
inline constexpr int mostPeople = 1'000'000;

/// Seconds: a week.
inline constexpr double longestRun = 604'800.0;

/// Metres from side to side of all floors together. Positions are floats about their middle, good to half a millimetre.
inline constexpr double widestSite = 8000.0;

/// Square metres of floor, on all storeys together.
inline constexpr double largestFloorArea = 1e6;

/// Of all shapes together.
inline constexpr std::size_t mostCorners = 1'000'000;

/// Of the route fields of all goals together.
inline constexpr std::size_t mostRouteBytes = std::size_t{512} << 20U;

/// People per square metre that a source can set down at once.
inline constexpr double densestStart = 7.0;

/// Metres. A gap this wide is always a way through, and one under 0.34 never is.
inline constexpr double narrowestWay = 0.42;

/// Metres of floor that a stair brings with it at each end, so that it need not meet a floor's edge exactly.
inline constexpr double landingDepth = 0.6;

} // namespace yardwright::crowd
