#pragma once

#include "core/drawing/chart.h"
#include "core/io/pdf/canvas.h"

namespace yardwright::pdf {

/// With its axes and its legend, inside the box.
void drawChart(Canvas& canvas, const Chart& chart, const Box2& box);

} // namespace yardwright::pdf
