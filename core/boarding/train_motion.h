// How a timetabled train runs into and out of its stop: at one even rate, whatever its mass or the gradient.
#pragma once

#include <algorithm>
#include <cmath>

namespace yardwright {

/// Metres per second squared, for braking and for pulling away: a commuter train's service rate.
inline constexpr double serviceAcceleration = 0.8;

/// Metres per second: 60 km/h.
inline constexpr double approachSpeed = 60.0 / 3.6;

/// Metres between a train and its stop, so many seconds before it arrives or after it leaves.
inline double distanceFromStop(double seconds) {
    const double changing = std::min(seconds, approachSpeed / serviceAcceleration);
    return serviceAcceleration * changing * changing / 2.0 + approachSpeed * (seconds - changing);
}

/// The inverse of `distanceFromStop`.
inline double secondsFromStop(double distance) {
    const double changing = std::min(distance, distanceFromStop(approachSpeed / serviceAcceleration));
    return std::sqrt(2.0 * changing / serviceAcceleration) + (distance - changing) / approachSpeed;
}

} // namespace yardwright
