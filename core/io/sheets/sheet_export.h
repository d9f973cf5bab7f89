#pragma once

#include "core/io/formats.h"

namespace yardwright {

/// One page for each sheet.
Result<ExportedFiles> exportPdf(const Scene& scene, const std::filesystem::path& path, const ExportOptions& options,
                                const Progress& progress);

/// One file for each sheet: the first has the name given, such as yard.svg, and the next are yard-2.svg and so on.
Result<ExportedFiles> exportSvg(const Scene& scene, const std::filesystem::path& path, const ExportOptions& options,
                                const Progress& progress);

} // namespace yardwright
