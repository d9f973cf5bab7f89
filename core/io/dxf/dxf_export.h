#pragma once

#include "core/io/formats.h"

namespace yardwright {

/// Writes the plan in the scene's own coordinates: straights as lines, arcs as arcs, and transitions as polylines of
/// arcs. Each kind of thing has a layer, and again for each of the scene's layers, which stays hidden or locked.
Result<ExportedFiles> exportDxf(const Scene& scene, const std::filesystem::path& path, const ExportOptions& options,
                                const Progress& progress);

} // namespace yardwright
