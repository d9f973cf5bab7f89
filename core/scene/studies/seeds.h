#pragma once

#include "core/base/result.h"

#include <vector>

namespace yardwright::studies {

/// In one study, over all its cases.
inline constexpr std::size_t mostStudyRuns = 250'000;
inline constexpr int lastSeed = 2'000'000'000;

/// Ascending, and each only once.
using Seeds = std::vector<int>;

/// Reads "7", "1-100" or "1-10,15,20-29".
Result<Seeds> parseSeeds(std::string_view text);

/// The shortest text that `parseSeeds` reads as these.
std::string seedsText(const Seeds& seeds);

} // namespace yardwright::studies
