#pragma once

#include "core/base/fields.h"

namespace yardwright {

// What a track can hold, in metres. These lie far beyond real railways and only keep out impossible input.
inline constexpr double shortestTrack = 0.01;
inline constexpr double longestTrack = 1e6;
inline constexpr Range coordinateRange{-1e9, 1e9};
inline constexpr Range levelRange{-1e5, 1e5};
inline constexpr Range distanceRange{0.0, longestTrack};
inline constexpr Range planRadiusRange{1.0, 1e7};
inline constexpr double steepestGradient = 10.0;

/// How far apart, in metres, the end of one plan element and the start of the next may lie.
inline constexpr double widestGap = 0.1;

/// A change of heading between elements above this, in radians, is a kink. Rounded coordinates cause smaller ones.
inline constexpr double leastKink = 1e-3;

/// Distances closer than this, in metres, are the same place.
inline constexpr double samePlace = 1e-6;

} // namespace yardwright
