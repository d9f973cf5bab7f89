#pragma once

#include "core/scene/scene.h"
#include "core/track/fit/line_fit.h"

namespace yardwright {

// What the rest of the network asks of a traced track that is being fitted.

/// A part of the track that stays as it is, or a single place that it must pass in a given direction.
struct Hold {
    Interval extent; ///< Along the traced track.
    Pose entry;      ///< Both head towards the track's end.
    Pose exit;
    Alignment plan; ///< Empty for a single place.
};

/// For the turnouts of a catalogue, and the toes of designed branches. In order, and apart.
std::vector<Hold> holdsOn(const Scene& scene, const Track& track);

/// For a branch of a turnout that is as laid. The parent is taken to have the given plan, with the toe so far along it.
FitEnd endAtToe(const Scene& scene, const Turnout& turnout, const Alignment& parent, double toe);

/// For an end that is open or has a joint.
FitEnd endAtPort(const Scene& scene, const Port& port);

} // namespace yardwright
