#pragma once

#include "core/track/fit/line_fit.h"

namespace yardwright {

/// A traced line with an arc at each kink that matters, led from and into its held ends. It keeps within about the
/// tolerance, at the price of many elements and tight curves.
Result<std::vector<PlanElement>> roundedKinks(const Alignment& traced, const FitEnd& start, const FitEnd& end,
                                              double tolerance);

} // namespace yardwright
