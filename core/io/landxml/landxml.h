#pragma once

#include "core/io/formats.h"

namespace yardwright {

// docs/exchange.md says what is read, written and left out.

/// Each alignment becomes one main track, in the file's own coordinates, in metres.
Result<LoadedScene> importLandXml(const std::filesystem::path& path, const Progress& progress);

/// Each track becomes one alignment of a LandXML 1.2 file in metres.
Result<ExportedFiles> exportLandXml(const Scene& scene, const std::filesystem::path& path, const ExportOptions& options,
                                    const Progress& progress);

} // namespace yardwright
