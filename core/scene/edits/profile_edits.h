#pragma once

#include "core/scene/scene.h"

namespace yardwright {

/// Gives a track its own profile. Within a turnout at an end the parent's levels stay, and a curve leads from them.
/// Branches and jointed tracks follow.
Result<Scene> setGradientPoints(Scene scene, Id track, std::vector<GradientPoint> points);

/// Adds a point with the least radius that the rules allow there for any change of gradient.
Result<Scene> addGradientPoint(Scene scene, Id track, double distance, double level);

/// A point stays between its neighbours, and an end point keeps its distance.
Result<Scene> setGradientPoint(Scene scene, Id track, std::size_t index, GradientPoint point);

Result<Scene> removeGradientPoint(Scene scene, Id track, std::size_t index);

/// Sets the gradient that leads up to a point by raising or lowering that point and all after it.
Result<Scene> setGradientBefore(const Scene& scene, Id track, std::size_t index, double gradient);

Result<Scene> setTrackClass(Scene scene, Id track, const Interval& stretch, TrackClass trackClass);

/// An ascent to the crest, a steep ramp down most of the height, and a brake grade for the rest.
struct HumpSpec {
    double height = 2.0; ///< Of the rails at the crest, above the track as it was.
    double ascent = 0.025;
    double ramp = 0.040;
    double brakeGrade = 0.012;
};

template <>
const Fields<HumpSpec>& fieldsOf();

/// Raises a hump and classes it as one. Wagons roll off it towards the given side of the track.
Result<Scene> addHump(Scene scene, Id track, double crest, Side towards, const HumpSpec& hump);

} // namespace yardwright
