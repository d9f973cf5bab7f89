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

/// Where a diamond's tracks have drawn as far apart: so many metres along either from the middle.
double foulingReachOf(const Scene& scene, const Diamond& diamond);

/// Where a vehicle on a track keeps others from passing a turnout or a diamond, in that track's distances.
struct FouledStretch {
    Id cause = Id::None;
    double toe = 0.0; ///< Or the diamond's middle.
    double foulingPoint = 0.0;

    [[nodiscard]] Interval extent() const { return Interval::between(toe, foulingPoint); }
};

/// Those that reach in from jointed tracks too.
std::vector<FouledStretch> fouledStretchesOf(const Scene& scene, Id track);

/// The longest clear stretch that starts or ends at a fouling point, or if none does, the longest clear one. Clear
/// track lies in no fouled stretch. The result may have no length.
Interval usableExtent(const Scene& scene, Id track);

} // namespace yardwright
