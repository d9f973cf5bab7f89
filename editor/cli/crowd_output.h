#pragma once

#include "core/crowd/results/study.h"
#include "editor/cli/commands.h"

#include <array>

namespace yardwright::cli {

/// What `crowd run` found.
struct CrowdOutcome {
    crowd::Study study;
    std::optional<crowd::Study> variant;
    std::array<std::string, 2> names; ///< Of the scene and the variant.
};

Json crowdJson(const CrowdOutcome& outcome);
std::string crowdText(const CrowdOutcome& outcome);

} // namespace yardwright::cli
