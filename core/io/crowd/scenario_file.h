// A whole crowd scenario as one JSON file, which `docs/exchange.md` describes.
#pragma once

#include "core/io/formats.h"

namespace yardwright {

Result<LoadedScene> importScenario(const std::filesystem::path& path, const ImportOptions& options,
                                   const Progress& progress);

/// The crowd and its settings, with the tracks that its platforms lie along and those jointed to them.
Result<ExportedFiles> exportScenario(const Scene& scene, const std::filesystem::path& path,
                                     const ExportOptions& options, const Progress& progress);

} // namespace yardwright
