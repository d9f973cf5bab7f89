// A gate's closing times as a user types them: "60-120, 0:05:00-" is closed for a minute, and later for good.
#pragma once

#include "core/base/result.h"
#include "core/geometry/interval.h"

namespace yardwright {

/// Sorts them, and joins those that meet.
Result<std::vector<Interval>> parseClosingTimes(std::string_view text);
std::string closingTimesText(const std::vector<Interval>& closed);

} // namespace yardwright
