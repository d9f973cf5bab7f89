#pragma once

#include "core/scene/studies/overrides.h"
#include "editor/cli/commands.h"

namespace yardwright::cli {

/// The scene with the overrides of `--set`, each of which must have one value. Throws a Refusal.
Scene withOverrides(const Scene& scene, studies::Subject subject, const Request& request);

/// Runs the study that `--seeds`, `--set` and `--part` describe, and writes it. Throws a Refusal for a bad flag.
Result<Report> studyReport(const Scene& scene, studies::Subject subject, const Request& request, int threads,
                           const Progress& progress);

} // namespace yardwright::cli
