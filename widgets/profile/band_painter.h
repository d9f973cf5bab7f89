#pragma once

#include "core/camera/plane_view.h"
#include "core/drawing/long_section.h"

#include <QPainter>
#include <QPalette>

namespace yardwright {

inline constexpr int bandCount = 6;

/// The width of the column that names the bands, in pixels.
int bandTitleWidth(const QFontMetrics& metrics);

/// Paints the bands in rows below the view's area, with their titles to the left of it.
void paintBands(QPainter& painter, const std::vector<Band>& bands, const PlaneView& view, int rowHeight,
                const QPalette& palette);

} // namespace yardwright
