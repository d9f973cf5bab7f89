#pragma once

#include "core/scene/scene.h"

namespace yardwright {

/// How far a fouling point is sought from a toe, in metres, unless the branch is longer.
inline constexpr double foulingReach = 300.0;

/// Where a turnout's two tracks have drawn far enough apart for vehicles to pass, measured square to the parent.
struct FoulingPoint {
    double alongParent = 0.0; ///< From the toe.
    double alongBranch = 0.0;
    Vec3 position = Vec3::Zero(); ///< Midway between the tracks.
    bool reached = false;         ///< If not, the tracks never draw apart, and the distances cover the whole branch.
};

/// Follows both tracks through joints, and straight on past open ends.
FoulingPoint foulingPointOf(const Scene& scene, const Turnout& turnout);

/// The longest clear stretch that starts or ends at a fouling point, or if none does, the longest clear one. Clear
/// track lies between no toe and its fouling point. The result may have no length.
Interval usableExtent(const Scene& scene, Id track);

} // namespace yardwright
