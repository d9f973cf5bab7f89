// The problems that show in a scenario as it is drawn, before any floor is laid.
#pragma once

#include "core/crowd/problems.h"

namespace yardwright::crowd {

/// Settings out of range, ids that name nothing, invalid shapes, and more of anything than the limits allow.
std::vector<Problem> drawnProblemsOf(const Scenario& scenario);

/// Of all that people can walk on.
Box2 extentOf(const Scenario& scenario);

/// Empty for an id that names nothing.
std::string nameOf(const Scenario& scenario, Id id);

} // namespace yardwright::crowd
