#pragma once

#include "core/track/alignment.h"
#include "core/track/bend.h"

namespace yardwright {

/// Where two tangents of an alignment meet, or one of its ends. Tracks store elements; corners are derived from them
/// for editing, so that drawn and imported track are edited alike.
struct Corner {
    Vec2 point = Vec2::Zero();
    Bend bend;
    Interval extent;                   ///< Of the bend, along the alignment that it came from.
    std::vector<PlanElement> approach; ///< The straights from the corner before.
    bool laid = false;                 ///< The bend's elements still lie right, and are kept exactly.
};

/// From the start, over each bend and kink, to the end.
using Corners = std::vector<Corner>;

Corners cornersOf(const Alignment& plan);

/// Marks a corner and its neighbours as needing to be laid again.
void loosen(Corners& corners, std::size_t index);

/// The bend that rounds an inner corner with exactly this curve, or why it does not fit between its neighbours.
Result<Bend> bendFor(const Corners& corners, std::size_t index, const CurveSpec& curve);

/// No curve is tightened below this radius, in metres, to make it fit.
inline constexpr double tightestFit = 10.0;

/// What to do with a curve that has no room.
enum class Fit { Shrink, Refuse };

/// Rounds each corner with its bend, and joins the bends with straights. Corners on a straight line vanish.
Result<Alignment> layOut(Corners corners, Fit fit);

} // namespace yardwright
