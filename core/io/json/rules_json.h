#pragma once

#include "core/io/json/json.h"
#include "core/track/rules.h"

namespace yardwright {

// A rule set is the same object in a file of its own and inside a scene file.

Json rulesJson(const RuleSet& rules);

/// Throws a Refusal.
RuleSet readRules(const Json& object);

} // namespace yardwright
