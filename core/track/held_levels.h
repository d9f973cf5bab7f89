#pragma once

#include "core/track/profile.h"

namespace yardwright {

/// The level and gradient with which a profile must start, and the radius for any point that this adds.
struct HeldLevel {
    double level = 0.0;
    double gradient = 0.0;
    double radius = 0.0;
    bool farEndHeld = false; ///< The profile's other end must keep its level and gradient.
};

/// For a profile that follows: its first gradient is tilted onto the held one, and the other points stay.
Profile tiltedOnto(const Profile& profile, const HeldLevel& held);

/// For points that a user has set: they stay, and a curve from the held start leads to the first of them. That point
/// is moved only as far as it must be for the curve to fit. Distances run from the held start, and are above 0.
Profile ledInto(std::vector<GradientPoint> points, const HeldLevel& held);

} // namespace yardwright
