#pragma once

#include "core/io/formats.h"

namespace yardwright {

/// Writes the scene's solids as one binary glTF file, with a named node for each object. Axes and origin are as in
/// `exportObj`.
Result<ExportedFiles> exportGltf(const Scene& scene, const std::filesystem::path& path, const ExportOptions& options,
                                 const Progress& progress);

} // namespace yardwright
