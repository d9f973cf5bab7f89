#pragma once

#include "core/base/result.h"
#include "core/track/alignment.h"

namespace yardwright {

/// How an end of a fitted line is held. Its pose and its guide head into the line.
struct FitEnd {
    Pose pose;
    bool tangent = false; ///< The heading is held as well as the point.
    Alignment guide;      ///< If it has one, the end leaves this on a tangent, anywhere along it.
};

struct FitLimits {
    double tolerance = 0.5;       ///< Metres that the line may stray. This always holds.
    double radius = 190.0;        ///< Curves are no tighter where the tolerance allows it.
    double reverseRadius = 0.0;   ///< Reverse curves that are tighter keep a straight between them, likewise...
    double reverseStraight = 0.0; ///< ...of this length.
};

/// Straights and arcs without a kink that follow a traced line, as few and as gentle as are found. It keeps closer at
/// the distances in `junctions`, so that the tracks which meet it there have some of the tolerance left.
///
/// It rounds each kink, and then merges neighbouring elements for as long as `adjusted` can make up for it.
Result<Alignment> fitLine(const Alignment& traced, const FitEnd& start, const FitEnd& end, const FitLimits& limits,
                          const std::vector<double>& junctions = {});

/// The furthest that either line lies from the other, where they run side by side.
double deviationOf(const Alignment& fitted, const Alignment& traced);

/// The distance along a plan that is abreast of a point, found from a distance near it. It may lie beyond an end.
double abreastOf(const Alignment& plan, const Vec2& point, double near);

} // namespace yardwright
