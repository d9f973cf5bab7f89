#pragma once

#include "core/drawing/solid/stretch.h"

namespace yardwright {

/// Where turnouts lay a track's rails and sleepers for it.
struct TrackGaps {
    std::vector<Interval> rails;
    std::vector<Interval> sleepers;

    bool operator==(const TrackGaps&) const = default;
};

/// The rails and sleepers of a stretch. Fine detail is only for the shortest stretches.
Piece trackPiece(const Stretch& stretch, const TrackGaps& gaps, Detail detail);

} // namespace yardwright
