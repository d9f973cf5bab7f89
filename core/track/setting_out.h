#pragma once

#include "core/track/track.h"

namespace yardwright {

inline constexpr double mostSettingOutPoints = 1e6;

/// Says why a step, in metres, cannot serve for so much track: it is not positive, or gives too many points.
Result<void> validateStep(double step, double trackLength);

/// The points that a surveyor pegs, in order: every multiple of the step, the track's ends, and with `curveEnds`,
/// each place where a plan element or a vertical curve starts or ends, or the gradient breaks.
Result<std::vector<TrackPoint>> settingOutPoints(const Track& track, double step, bool curveEnds = true);

/// The points at the distances, in their order. Fails on one that is off the track by more than a millimetre.
Result<std::vector<TrackPoint>> pointsAt(const Track& track, const std::vector<double>& distances);

} // namespace yardwright
