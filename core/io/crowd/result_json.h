#pragma once

#include "core/crowd/results/study.h"
#include "core/io/json/json.h"

namespace yardwright {

/// An object with `kind`, `subject`, `figure` and `unit`.
Json measureJson(const crowd::Measure& measure);

/// The same, with the number of runs and the percentiles.
Json spreadJson(const crowd::Spread& spread);

} // namespace yardwright
