#pragma once

#include "core/drawing/solid/mesh_builder.h"
#include "core/track/track.h"

namespace yardwright {

// In metres. Depths are below the tops of the rails.
inline constexpr double railHeadWidth = 0.07;
inline constexpr double sleeperDepth = 0.16;
inline constexpr double ballastDepth = 0.19;
inline constexpr double formationDepth = 0.5;
inline constexpr double sleeperPitch = 0.6;
inline constexpr double flangeway = 0.045;
inline constexpr double flare = 0.06; ///< How much further the end of a guiding rail stands from the running rail.

/// From the centre line to the middle of a rail's head.
inline double railOffset(double gauge) {
    return (gauge + railHeadWidth) / 2.0;
}

inline double sleeperHalfLength(double gauge) {
    return gauge / 2.0 + 0.53;
}

/// A cut through one rail.
struct RailStation {
    Eigen::Isometry3d frame; ///< As `railFrameAt` gives it.
    double offset = 0.0;     ///< To the left, to the middle of the head.
    double width = 1.0;      ///< As a share of the full section, for blades and noses.
};

/// A flat-bottomed rail through the stations, which follow the frames' x. Only a running rail has a polished top.
void addRail(MeshBuilder& mesh, const std::vector<RailStation>& stations, bool running = true);

/// No sleepers or fastenings yet, but the meshes that all of them share.
Solid noSleepers();
Solid noFastenings();

/// Where a sleeper lies that covers the given offsets to the left of a rail frame.
Place sleeperPlace(const Eigen::Isometry3d& frame, const Interval& across);

/// Distances over a stretch between which the rails keep within `tolerance` metres of straight lines.
std::vector<double> stationsAlong(const Track& track, const Interval& stretch, double tolerance);

} // namespace yardwright
