#pragma once

#include "core/scene/scene.h"

namespace yardwright {

/// What an edit has changed about a track.
enum class Changed {
    Plan,   ///< Its profile gives way to the tracks jointed to it, and its vehicles are respaced.
    Levels, ///< The tracks jointed to it give way.
};

/// Finishes an edit of one track: branches follow their turnouts, levels agree at every port, and vehicles fit.
/// Fails if any track would become impossible, or a turnout would leave its straight.
Result<Scene> settled(Scene draft, Id track, Changed changed);

/// Ends the sharing of levels wherever a turnout on the track, or at an end of it, no longer has its parent's profile.
void releaseOwnLevels(Scene& draft, Id track);

/// Whether the branch has its parent's levels beyond the heel too. One with a turnout at each end cannot.
bool takesWholeProfile(const Scene& scene, const Turnout& turnout);

/// Gives the points within a stretch that `before` did not have the least radius allowed where they now lie, if that
/// is more: an edit chooses their radius before it knows whether they reach a tight curve.
void widenAddedCurves(Scene& draft, Id track, const Interval& stretch, const Profile& before);

/// A track's profile with distances from one of its ends.
Profile profileFrom(const Track& track, Side side);

} // namespace yardwright
