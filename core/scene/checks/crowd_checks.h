#pragma once

#include "core/scene/checks/finding.h"

namespace yardwright {

/// What is wrong with the scene's crowd scenario, its platforms and its trains. It takes as long as `problemsOf`, so
/// `Checker` leaves it out and an editor calls it off the GUI thread. A fix can be applied to a later scene.
std::vector<Finding> crowdFindings(const Scene& scene);

} // namespace yardwright
