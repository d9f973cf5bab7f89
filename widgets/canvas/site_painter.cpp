#include "widgets/canvas/site_painter.h"

#include "core/geometry/raster.h"

#include <QTextLayout>

namespace yardwright {
namespace {

constexpr QMarginsF padding(6.0, 3.0, 6.0, 3.0);

/// Breaks lines between words where it can, and else anywhere. Gives their size.
QSizeF layOut(QTextLayout& layout, double width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QSizeF size(0.0, 0.0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0.0, size.height()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + line.height()};
    }
    layout.endLayout();
    return size;
}

constexpr double widest = 200.0;

} // namespace

void paintRaster(QPainter& painter, const PlaneView& view, const PlacedRaster& placed) {
    const Raster& raster =
        placed.raster->coarsestWith(0.8 * placed.size.x() * view.scale.x() * painter.device()->devicePixelRatioF());
    const Eigen::Affine2d toScreen = Eigen::Translation2d(view.area.center()) *
                                     Eigen::Scaling(view.scale.x(), -view.scale.y()) *
                                     Eigen::Translation2d(-view.centre) * raster.placedAt(placed.middle, placed.size);
    const Eigen::AlignedBox2i part = raster.covering(view.area.transformed(toScreen.inverse()));
    if (part.isEmpty()) {
        return;
    }
    // Only the part in view goes to Qt, whose fixed-point numbers do not reach far beyond the screen.
    const std::uint32_t* first = raster.pixels.data() + std::ptrdiff_t{part.min().y()} * raster.width + part.min().x();
    const QImage image(reinterpret_cast<const uchar*>(first), part.sizes().x(), part.sizes().y(),
                       qsizetype{4} * raster.width, QImage::Format_ARGB32_Premultiplied);
    const Eigen::Matrix3d m = (toScreen * Eigen::Translation2d(part.min().cast<double>())).matrix();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(placed.opacity);
    painter.setTransform({m(0, 0), m(1, 0), m(0, 1), m(1, 1), m(0, 2), m(1, 2)}, true);
    painter.drawImage(0, 0, image);
    painter.restore();
}

Balloon::Balloon(const QFont& font, QString words, QPointF place)
    : text(std::move(words.replace('\n', QChar::LineSeparator))), target(place) {
    QTextLayout layout(text, font);
    box = QRectF({}, layOut(layout, widest)).marginsAdded(padding);
    box.moveCenter(place);
}

void Balloon::paintLine(QPainter& painter, const QColor& ink) const {
    painter.setPen(QPen(ink, 1.2));
    painter.setBrush(ink);
    painter.drawLine(target, box.center());
    painter.drawEllipse(target, 2.2, 2.2);
}

void Balloon::paintWords(QPainter& painter, const QColor& ink, const QColor& paper) const {
    painter.setPen(QPen(ink, 1.2));
    painter.setBrush(paper);
    painter.drawRoundedRect(box, 3.0, 3.0);
    QTextLayout layout(text, painter.font());
    layOut(layout, widest);
    layout.draw(&painter, box.marginsRemoved(padding).topLeft());
}

} // namespace yardwright
