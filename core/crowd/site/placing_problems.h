#pragma once

#include "core/crowd/site/site.h"

namespace yardwright::crowd {

/// Adds what is off the floor, stairs that join nothing, and gates that people can walk round.
void addPlacingProblems(const Site& site, std::vector<Problem>& problems);

} // namespace yardwright::crowd
