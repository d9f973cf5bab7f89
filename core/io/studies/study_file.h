// The file of a study or of a part of one, which docs/studies.md describes. Those of every release must go on opening.
#pragma once

#include "core/io/json/json.h"
#include "core/scene/studies/study.h"

namespace yardwright::studies {

/// The same for equal scenes, wherever their folders lie. `file` is the scene's own.
std::string fingerprintOf(const Scene& scene, const std::string& file);

/// Every run, and with them a summary of each case, which is not read back.
Json studyJson(const Study& study);

/// Also reads what the command line prints with `--json`.
Result<Study> readStudy(const std::filesystem::path& path);

} // namespace yardwright::studies
