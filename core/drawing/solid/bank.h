#pragma once

#include "core/drawing/solid/piece.h"
#include "core/track/track.h"

namespace yardwright {

/// A track that is less than this much lower than another, in metres, stays clear of the other's bank.
inline constexpr double leastBuryingHeight = 0.35;

/// The cross-section of the earth beside a track: a level shoulder, a steep slope, and under a high line a hillside.
/// Offsets are in metres from the centre line, and drops in metres below the shoulder.
struct Bank {
    explicit Bank(double gauge);

    double ballastTop;
    double ballastFoot;
    double shoulder;
    double slopeFoot; ///< Where the hillside begins.

    [[nodiscard]] double dropAt(double offset) const;
    [[nodiscard]] double offsetAt(double drop) const;

    /// How far to the left of a place the earth may reach without burying any of the chords that come within `window`
    /// metres ahead or behind. Infinite if none is in the way; less than `ballastTop` if one passes underneath.
    [[nodiscard]] double roomLeftOf(const TrackPoint& place, double window, const std::vector<Line>& chords) const;
};

} // namespace yardwright
