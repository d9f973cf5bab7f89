#pragma once

#include "core/track/corners.h"

#include <optional>

namespace yardwright {

/// The ends of a run of track that must meet something. Each heads into the run.
struct HeldEnds {
    std::optional<Pose> start;
    std::optional<Pose> end;
};

/// Makes the corners meet their held ends. Where the next corner lies off an end's tangent, this adds one whose curve
/// begins right at that end. Two ends whose tangents meet ahead of both get the one corner there.
Result<Corners> leadIn(Corners corners, const HeldEnds& ends, const CurveSpec& curve);

/// Puts the end corners on their held ends, whatever kink that leaves there. For traced track.
Corners pinned(Corners corners, const HeldEnds& ends);

/// Follows a held end that has moved by sliding its neighbouring corner along that corner's other tangent, if it can.
void slideToMeet(Corners& corners, const HeldEnds& ends);

} // namespace yardwright
