#pragma once

#include "core/scene/checks/finding.h"

namespace yardwright {

/// What is wrong with the scene's crowd scenario, its platforms and its trains. It takes as long as `problemsOf`, so
/// `Checker` leaves it out and an editor calls it off the GUI thread. A fix can be applied to a later scene.
std::vector<Finding> crowdFindings(const Scene& scene);

/// Whether there are platforms, as a map gives them, and nothing else of a crowd. Such a scene is no scenario yet.
bool hasOnlyPlatforms(const Scene& scene);

} // namespace yardwright
