#pragma once

#include "core/drawing/crowd/crowd_look.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPalette>

namespace yardwright {

/// Lays legends out in lines from a view's top left corner, each starting a new one.
class LegendPainter {
public:
    LegendPainter(const std::vector<Legend>& legends, const QFont& font, double width);

    /// Empty without a legend.
    [[nodiscard]] const QRectF& box() const { return box_; }
    void paint(QPainter& painter, const QPalette& palette) const;

private:
    struct Item {
        QRectF place;
        QString text;
        std::optional<Paint> swatch; ///< A title has none.
    };

    std::vector<Item> items_;
    QRectF box_;
};

} // namespace yardwright
