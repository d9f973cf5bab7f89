#pragma once

#include "core/scene/scene.h"

#include <filesystem>

namespace yardwright {

/// The built-in types. The first turnout is the default.
const std::vector<TurnoutType>& turnoutCatalogue();
const std::vector<VehicleType>& vehicleCatalogue();

/// The built-in rule sets, the default first.
const std::vector<RuleSet>& ruleSets();

Result<RuleSet> readRuleSet(const std::filesystem::path& path);

/// A scene with nothing in it, under the default rules.
Scene emptyScene();

} // namespace yardwright
