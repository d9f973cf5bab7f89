#pragma once

#include "core/track/fit/line_fit.h"

#include <optional>
#include <span>

namespace yardwright {

/// A point of the traced line.
struct FitSample {
    Vec2 point;
    double allowance = 0.0; ///< Metres.
    double weight = 1.0;
};

/// Straights and arcs, each starting where and as the one before ends.
struct ArcChain {
    std::vector<PlanElement> elements;
    std::vector<std::size_t> sampleCounts; ///< How many samples lie beside each element.
    double worst = 0.0;                    ///< The greatest offset of a sample, as a share of its allowance.
};

/// Of the elements as they lie.
ArcChain measured(std::vector<PlanElement> elements, std::span<const FitSample> samples);

struct ChainTask {
    std::span<const FitSample> samples; ///< In order.
    const FitEnd& start;
    const FitEnd& end;
    const FitLimits& limits;
};

/// Changes the lengths and turns of the elements so that they meet both ends exactly, lie close to the samples and
/// bend little. Straights stay straight. Nothing if they cannot meet the ends, or stay far from the samples.
///
/// This is Gauss-Newton with the ends as equality constraints. Offsets near the allowance and radii below the limit
/// cost steeply, which brings least squares close to the least greatest offset.
std::optional<ArcChain> adjusted(std::vector<PlanElement> elements, const ChainTask& task, int steps);

/// Whether the element is a straight between curves that turn opposite ways.
bool partsReverseCurves(std::span<const PlanElement> elements, std::size_t index);

} // namespace yardwright
