#pragma once

#include "core/track/track.h"
#include "core/trains/vehicle.h"

namespace yardwright {

/// How far a coupler stands out from the body, in metres.
inline constexpr double couplerLength = 0.4;

/// A vehicle passes over another whose rails lie this much lower, in metres.
inline constexpr double passingHeight = 4.5;

/// The rectangle of ground under a vehicle's body, which leaves out the couplers.
struct Footprint {
    Pose pose; ///< Its middle, heading along the track.
    Vec2 halfSize = Vec2::Zero();
    double level = 0.0;
};

/// Takes the track to run straight on past its ends.
Footprint footprintOn(const Track& track, const Vehicle& vehicle);

bool overlap(const Footprint& first, const Footprint& second);

} // namespace yardwright
