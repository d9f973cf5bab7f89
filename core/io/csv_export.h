#pragma once

#include "core/io/formats.h"

namespace yardwright {

/// Writes the table that the options name: "points", "tracks", "quantities" or "timetable".
Result<ExportedFiles> exportCsv(const Scene& scene, const std::filesystem::path& path, const ExportOptions& options,
                                const Progress& progress);

} // namespace yardwright
