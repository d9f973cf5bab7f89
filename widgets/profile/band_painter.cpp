#include "widgets/profile/band_painter.h"

#include "widgets/canvas/list_painter.h"
#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>

namespace yardwright {
namespace {

/// In the order of BandKind.
QStringList titles() {
    return {
        QCoreApplication::translate("Bands", "Class"),           QCoreApplication::translate("Bands", "Gradient, ‰"),
        QCoreApplication::translate("Bands", "Vertical radius"), QCoreApplication::translate("Bands", "Plan curve"),
        QCoreApplication::translate("Bands", "Level, m"),        QCoreApplication::translate("Bands", "Chainage")};
}

void paintCells(QPainter& painter, const Band& band, const PlaneView& view, const QRectF& row,
                const QPalette& palette) {
    const auto xOf = [&](double distance) {
        return std::clamp(view.toScreen({distance, 0.0}).x(), row.left() - 2.0, row.right() + 2.0);
    };
    QPolygonF graph;
    for (const Vec2& point : band.graph) {
        graph << QPointF(view.toScreen(point).x(), row.center().y() - point.y() * (row.height() / 2.0 - 2.0));
    }
    painter.setPen(colourOf(Ink::Main, palette, 0.7));
    painter.drawPolyline(graph);
    double written = row.left();
    for (const BandCell& cell : band.cells) {
        const QRectF box(QPointF(xOf(cell.extent.from), row.top() + 1.0), QPointF(xOf(cell.extent.to), row.bottom()));
        if (cell.ink != Ink::Paper) {
            painter.fillRect(box, colourOf(cell.ink, palette, 0.22));
        }
        if (band.kind == BandKind::Gradient || band.kind == BandKind::Level) {
            const double height = band.kind == BandKind::Level ? 3.0 : box.height();
            painter.fillRect(QRectF(box.left(), box.top(), 1.0, height), colourOf(Ink::Faint, palette, 0.7));
            painter.fillRect(QRectF(box.right(), box.top(), 1.0, height), colourOf(Ink::Faint, palette, 0.7));
        }
        // Text may spill out of a short curve's cell, but never onto other text or over a gradient's neighbour.
        const QString text = toQString(cell.text);
        QRectF textBox(0.0, 0.0, painter.fontMetrics().horizontalAdvance(text) + 2.0, row.height());
        textBox.moveCenter(box.center());
        const bool confined = band.kind == BandKind::Gradient || band.kind == BandKind::Class;
        const double spill = confined ? 0.0 : (band.kind == BandKind::Curvature ? 24.0 : textBox.width());
        if (textBox.left() >= written && textBox.right() <= row.right() && textBox.width() <= box.width() + spill) {
            if (!band.graph.empty()) {
                painter.fillRect(textBox.adjusted(0.0, 1.0, 0.0, -1.0), colourOf(Ink::Paper, palette));
            }
            painter.setPen(colourOf(Ink::Text, palette));
            painter.drawText(textBox, Qt::AlignCenter, text);
            written = textBox.right() + 3.0;
        }
    }
}

} // namespace

int bandTitleWidth(const QFontMetrics& metrics) {
    int width = 0;
    for (const QString& title : titles()) {
        width = std::max(width, metrics.horizontalAdvance(title));
    }
    return width + 14;
}

void paintBands(QPainter& painter, const std::vector<Band>& bands, const PlaneView& view, int rowHeight,
                const QPalette& palette) {
    QRectF row(toRect(view.area).bottomLeft(), QSizeF(view.area.sizes().x(), rowHeight));
    const QColor rule = colourOf(Ink::Faint, palette, 0.35);
    for (const Band& band : bands) {
        painter.fillRect(QRectF(0.0, row.top(), row.right(), 1.0), rule);
        painter.setPen(colourOf(Ink::Faint, palette));
        painter.drawText(QRectF(6.0, row.top(), row.left(), row.height()), Qt::AlignVCenter,
                         titles().at(static_cast<int>(band.kind)));
        painter.save();
        painter.setClipRect(row);
        paintCells(painter, band, view, row, palette);
        painter.restore();
        row.translate(0.0, rowHeight);
    }
    painter.fillRect(QRectF(row.left(), 0.0, 1.0, row.top()), rule);
}

} // namespace yardwright
