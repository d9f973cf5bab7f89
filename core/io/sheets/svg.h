#pragma once

#include "core/drawing/sheet/sheet.h"

namespace yardwright::sheet {

/// In millimetres. Words stay text that can be searched and edited, where cairo would write outlines.
std::string svgOf(const Sheet& sheet);

} // namespace yardwright::sheet
