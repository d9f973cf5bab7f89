// Sheets through cairo and Pango. Each function throws a Refusal.
#pragma once

#include "core/base/progress.h"
#include "core/drawing/sheet/sheet_set.h"
#include "core/geometry/raster.h"

namespace yardwright::sheet {

/// Measures in the font that sheets are painted in. It is for the thread that made it.
Typesetter typesetter();

/// One page for each sheet.
std::string pdfOf(const SheetSet& sheets, const std::string& title, const Progress& progress);

/// On white paper, so many pixels wide.
Raster pixelsOf(const Sheet& sheet, int width);

/// A `data:` address that holds the picture as PNG.
std::string dataUriOf(const Raster& raster);

} // namespace yardwright::sheet
