#pragma once

#include "core/crowd/site/site.h"

namespace yardwright::crowd {

/// Adds what keeps people from setting off or arriving: no room, no way, no exit or no train.
void addWayProblems(const Site& site, std::vector<Problem>& problems);

} // namespace yardwright::crowd
