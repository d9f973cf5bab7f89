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

/// The same for the parent of a turnout whose toe lies at an end of it, and which has changed its shape.
Result<void> reseatParent(Scene& draft, const Turnout& turnout, double oldLeg);

/// Brings a jointed end to a pose that heads into its track, and keeps the track's other end where it is.
Result<void> refitEnd(Scene& draft, const Port& port, const Pose& pose);

/// The curve for a corner that the user has not asked for: a turnout's usual radius, or the least allowed.
CurveSpec usualCurve(const Scene& scene, const Track& track);

/// The radius for a gradient point that the user has not given one: allowed for any crest or sag there.
double usualVerticalRadius(const Scene& scene, const Track& track, double distance);

} // namespace yardwright
