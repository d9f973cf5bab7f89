#pragma once

#include "core/base/progress.h"
#include "core/scene/scene.h"

#include <set>

namespace yardwright {

/// Metres. Maps are drawn from aerial pictures to about this.
inline constexpr double usualFitTolerance = 0.5;
inline constexpr Range fitToleranceRange{0.01, 10.0};

struct FittedTrack {
    Id track = Id::None;
    std::size_t straightsBefore = 0;
    std::size_t elements = 0;
    double deviation = 0.0;   ///< The greatest from the traced line.
    double leastRadius = 0.0; ///< 0 if it is straight.
};

struct UnfittedTrack {
    Id track = Id::None;
    std::string cause;
};

struct TrackFit {
    Scene scene;
    std::vector<FittedTrack> fitted;     ///< By id.
    std::vector<UnfittedTrack> unfitted; ///< These stay traced.

    /// Null if nothing was fitted.
    [[nodiscard]] const FittedTrack* worst() const;
};

/// Turns those of the tracks that are traced into straights and arcs without a kink, within a tolerance in metres.
///
/// Parents go first, and each branch then leaves its parent on a tangent, for which its toe may slide back. Designed
/// track stays where it is, and the ends of other traced track follow. So does whatever lies on the tracks.
Result<TrackFit> fitTracks(const Scene& scene, const std::set<Id>& tracks, double tolerance = usualFitTolerance,
                           const Progress& progress = {});

std::set<Id> tracedTracksOf(const Scene& scene);

/// One sentence on what was fitted, and how closely.
std::string summaryOf(const TrackFit& fit);

/// One for each track that stays traced.
std::vector<Error> warningsOf(const TrackFit& fit);

} // namespace yardwright
