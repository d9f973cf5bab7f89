#pragma once

#include "core/scene/track_corners.h"
#include "core/track/track_parts.h"

namespace yardwright {

// Steps of an edit. They leave the draft to be settled.

/// Gives a track another plan, and carries its profile, turnouts and vehicles along. Rakes stay coupled.
Result<void> replan(Scene& draft, Id track, Alignment plan, const DistanceMap& map);

/// Lays the free part of a track through the corners, to meet its joints and the heels of its turnouts.
Result<Alignment> planThrough(const Scene& scene, const Track& track, Corners corners, Fit fit);

/// Brings a branch's plan to its turnout, whose leg was `oldLeg` metres long. A branch with a free far end moves as
/// a whole; one that is held there is refitted.
Result<void> reseatBranch(Scene& draft, const Turnout& turnout, double oldLeg);

/// The curve for a corner that the user has not asked for: a turnout's usual radius, or the least allowed.
CurveSpec usualCurve(const Scene& scene, const Track& track);

/// The radius for a gradient point that the user has not given one: allowed for any crest or sag there.
double usualVerticalRadius(const Scene& scene, const Track& track, double distance);

} // namespace yardwright
