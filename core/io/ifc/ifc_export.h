#pragma once

#include "core/io/formats.h"

namespace yardwright {

/// Writes each track and each slip road as an IfcAlignment of IFC 4.3, with its plan, profile, cant and chainage.
Result<ExportedFiles> exportIfc(const Scene& scene, const std::filesystem::path& path, const ExportOptions& options,
                                const Progress& progress);

} // namespace yardwright
