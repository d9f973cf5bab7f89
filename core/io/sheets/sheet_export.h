#pragma once

#include "core/drawing/draw_list.h"
#include "core/io/formats.h"

namespace yardwright {

/// One page for each sheet.
Result<ExportedFiles> exportPdf(const Scene& scene, const std::filesystem::path& path, const ExportOptions& options,
                                const Progress& progress);

/// One file for each sheet: the first has the name given, such as yard.svg, and the next are yard-2.svg and so on.
Result<ExportedFiles> exportSvg(const Scene& scene, const std::filesystem::path& path, const ExportOptions& options,
                                const Progress& progress);

struct PreviewedSheet {
    PlacedRaster page; ///< About the origin, in millimetres.
    std::string title;
    std::string paper;
    std::size_t index = 0;
    std::size_t count = 0;
};

/// One sheet as either of those would write it, or the last if there are fewer.
Result<PreviewedSheet> previewSheet(const Scene& scene, const SheetOptions& options, std::size_t index,
                                    const Progress& progress);

} // namespace yardwright
