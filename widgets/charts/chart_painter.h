#pragma once

#include "core/drawing/chart.h"

#include <QFontMetricsF>
#include <QPalette>

class QPainter;

namespace yardwright {

/// Lays a chart out at one size, and paints it. The chart must outlive it.
class ChartPainter {
public:
    ChartPainter(const Chart& chart, QSizeF size, const QFont& font);

    /// Nothing for a value that the axes cannot show, such as 0 on a logarithmic one.
    [[nodiscard]] std::optional<QPointF> toScreen(const Vec2& value) const;

    void paint(QPainter& painter, const QPalette& palette) const;

    /// An upright line across the plot, if x lies within it.
    void paintRule(QPainter& painter, const QPalette& palette, double x) const;

private:
    void paintAxes(QPainter& painter, const QPalette& palette) const;
    void paintSeries(QPainter& painter, const QPalette& palette, const ChartSeries& series) const;
    void paintLegend(QPainter& painter, const QPalette& palette) const;

    const Chart& chart_;
    QSizeF size_;
    QFont font_;
    QFontMetricsF metrics_;
    AxisScale x_;
    AxisScale y_;
    QRectF plot_;
};

} // namespace yardwright
