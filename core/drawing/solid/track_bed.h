#pragma once

#include "core/drawing/solid/stretch.h"

namespace yardwright {

/// What shapes the earth under a stretch, besides the track itself.
struct BedSurroundings {
    double groundLevel = 0.0;
    std::vector<Line> lowerTracks; ///< Chords of all centre lines in the stretch's `overlookedRegion`.
    bool openStart = false;        ///< No track goes on from there, so the bank is rounded off.
    bool openEnd = false;
};

/// The box round a stretch with its ballast and its bank.
Box3 bedBounds(const Stretch& stretch, double groundLevel);

/// Where other track would be buried by the stretch's bank. Empty for track on the ground.
Box3 overlookedRegion(const Stretch& stretch, double groundLevel);

/// The ballast, and the bank down to the ground. A wall holds the bank back from a lower track beside it, and a deck
/// spans one that passes underneath.
Solid trackBed(const Stretch& stretch, const BedSurroundings& surroundings);

} // namespace yardwright
