#pragma once

#include "core/track/track.h"

namespace yardwright {

// These carry a track's own lists along: profile, classes, cant and chainage. They keep its id and name.

Track cropped(const Track& track, const Interval& stretch);

/// Chainage then rises the new way, from the same start value and with the same jumps.
Track reversed(const Track& track);

/// `first` and then `second`, whose chainage gives way to the first's.
Track joined(const Track& first, const Track& second);

Track withClass(Track track, const Interval& stretch, TrackClass trackClass);

/// How distances change with a track's plan: one stretch is scaled onto another, and the rest moves with its ends.
struct DistanceMap {
    Interval before;
    Interval after;

    /// Everything keeps its distance from the end, while the start is lengthened by `added` metres or shortened.
    static DistanceMap shift(double added) { return {{0.0, 0.0}, {added, added}}; }

    /// Scales just the stretch in which the plans differ.
    static DistanceMap between(const Alignment& before, const Alignment& after);

    double operator()(double distance) const;
};

/// The track on another plan. Its profile is cut off or runs on where the map leaves the ends unmatched.
Track replanned(const Track& track, Alignment plan, const DistanceMap& map);

/// The track with the cant of a bend set: full over its tightest part, and ramped over its transitions, or before and
/// after the bend where it has none.
Track withCant(Track track, const Interval& bend, double cant);

/// The length over which cant builds up where there is no transition: the usual steepest ramp is 1 in 400.
inline double cantRampLength(double cant) {
    return 400.0 * cant;
}

/// The greatest cant within a stretch, without sign.
double greatestCant(const Track& track, const Interval& stretch);

} // namespace yardwright
