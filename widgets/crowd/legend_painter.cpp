#include "widgets/crowd/legend_painter.h"

#include "widgets/crowd/crowd_painter.h"
#include "widgets/text.h"
#include "widgets/theme/theme.h"

namespace yardwright {
namespace {

// Pixels.
constexpr double margin = 10.0;
constexpr double swatch = 11.0;
constexpr double gap = 4.0;

constexpr std::size_t mostEntries = 12;

} // namespace

LegendPainter::LegendPainter(const std::vector<Legend>& legends, const QFont& font, double width) {
    const QFontMetricsF metrics(font);
    QPointF next(margin, margin / 2.0 + 2.0);
    const auto newLine = [&] { next = {margin, next.y() + metrics.height() + 2.0}; };
    const auto add = [&](const std::string& words, std::optional<Paint> paint) {
        const QString text = metrics.elidedText(toQString(words), Qt::ElideMiddle, paint ? 150.0 : width - margin);
        const QSizeF size(metrics.horizontalAdvance(text) + 1.0 + (paint ? swatch + gap : 0.0), metrics.height());
        if (next.x() > margin && next.x() + size.width() > width) {
            newLine();
        }
        box_ |= items_.emplace_back(Item{{next, size}, text, paint}).place.adjusted(-gap, -2.0, gap, 2.0);
        next.rx() += size.width() + margin;
    };
    for (const Legend& legend : legends) {
        if (!legend.title.empty()) {
            add(legend.title, std::nullopt);
        }
        for (std::size_t i = 0; i < std::min(legend.entries.size(), mostEntries); ++i) {
            add(legend.entries[i].text, legend.entries[i].paint);
        }
        if (legend.entries.size() > mostEntries) {
            add(translated("and {} more", legend.entries.size() - mostEntries), std::nullopt);
        }
        if (next.x() > margin) {
            newLine();
        }
    }
}

void LegendPainter::paint(QPainter& painter, const QPalette& palette) const {
    painter.fillRect(box_, colourOf(Ink::Paper, palette, 0.88));
    painter.setPen(colourOf(Ink::Text, palette));
    for (const Item& item : items_) {
        if (item.swatch) {
            painter.fillRect(QRectF(item.place.left(), item.place.center().y() - swatch / 2.0, swatch, swatch),
                             colourOf(*item.swatch));
        }
        painter.drawText(item.place, Qt::AlignRight | Qt::AlignVCenter, item.text);
    }
}

} // namespace yardwright
