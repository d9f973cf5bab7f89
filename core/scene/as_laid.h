#pragma once

#include "core/scene/scene.h"

#include <optional>

namespace yardwright {

/// How the two tracks of a turnout draw apart, whatever its type says.
struct Divergence {
    double length = 0.0; ///< From the toe to where the frog is passed; less if a track ends before.
    double spread = 0.0; ///< Between the centre lines there; positive with the branch on the left.
};

Divergence divergenceOf(const Scene& scene, const Turnout& turnout);

/// The turnout as laid, with the hand that its tracks have and a type of about their length. Lengths come in a few
/// steps, so that a yard has few types. The radius is the one that a map states.
Turnout describedAsLaid(const Scene& scene, Turnout turnout, std::optional<double> radius = {});

/// The same for a turnout that has been described before, and whose tracks have changed.
Turnout describedAgain(const Scene& scene, const Turnout& turnout);

/// Metres along a track, from a place and in a direction, that a turnout or diamond there can have to itself: up to
/// the end, up to a toe that opens the same way, or half the way to any other toe or diamond.
double roomFrom(const Scene& scene, const TrackSpot& spot, double sign);

/// The diamond with slip roads no longer than the room round it.
Diamond withReachThatFits(const Scene& scene, Diamond diamond);

} // namespace yardwright
