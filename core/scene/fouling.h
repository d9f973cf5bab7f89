#pragma once

#include "core/scene/scene.h"

namespace yardwright {

/// How far a fouling point is sought from a toe, in metres.
inline constexpr double foulingReach = 300.0;

/// Where a turnout's two tracks have drawn far enough apart for vehicles to pass, measured square to the parent.
struct FoulingPoint {
    double alongParent = 0.0; ///< From the toe.
    double alongBranch = 0.0;
    Vec3 position = Vec3::Zero(); ///< Midway between the tracks.
};

/// Follows both tracks through joints, and straight on past open ends. Tracks that never draw apart give the reach.
FoulingPoint foulingPointOf(const Scene& scene, const Turnout& turnout);

/// The longest stretch of the track that lies between no toe and its fouling point; it may have no length.
Interval usableExtent(const Scene& scene, Id track);

} // namespace yardwright
