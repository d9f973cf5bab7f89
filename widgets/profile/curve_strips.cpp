#include "widgets/profile/curve_strips.h"

#include "core/drawing/hump/study_tables.h"
#include "widgets/canvas/list_painter.h"
#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>

namespace yardwright {
namespace {

void paintAxis(QPainter& painter, const PlaneView& view, const QString& title, const QPalette& palette) {
    const QRectF area = toRect(view.area);
    const double line = painter.fontMetrics().height();
    const double step = roundStep(1.15 * line / view.scale.y());
    painter.setPen(colourOf(Ink::Faint, palette));
    const QRectF titleBox =
        painter.boundingRect(QRectF(6.0, area.top() + 1.0, area.left(), area.height()), Qt::AlignLeft, title);
    painter.drawText(titleBox, title);
    for (int tick = 0; tick * step < view.visible().max().y(); ++tick) {
        const double y = std::floor(view.toScreen({0.0, tick * step}).y());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1.0), colourOf(Ink::Faint, palette, 0.16));
        const QString text = toQString(formatNumber(tick * step, Unit::None));
        const double width = painter.fontMetrics().horizontalAdvance(text);
        if (const QRectF box(area.left() - 6.0 - width, y - line / 2.0, width, line);
            box.top() > area.top() - 2.0 && !box.intersects(titleBox)) {
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
        }
    }
    const QColor rule = colourOf(Ink::Faint, palette, 0.35);
    for (const double y : {area.top(), area.bottom()}) {
        painter.fillRect(QRectF(0.0, y, area.right(), 1.0), rule);
    }
}

} // namespace

int CurveStrips::heightWithin(int room, int rowHeight) {
    return room < 11 * rowHeight ? 0 : rowHeight + 2 * ((room - rowHeight) * 26 / 100);
}

void CurveStrips::paint(QPainter& painter, const RouteCurves& curves, const PlaneView& section, bool steady,
                        const QPalette& palette) {
    constexpr double foot = 7.0; // Pixels below zero, for the marks there.
    const double legend = painter.fontMetrics().height() + 3.0;
    const double height = (section.area.min().y() - legend) / 2.0;
    const Interval visible{section.visible().min().x(), section.visible().max().x()};
    for (const std::size_t strip : {0U, 1U}) {
        const Measure measure = strip == 0 ? Measure::Time : Measure::Speed;
        const double most = curves.greatest(measure, visible);
        double& top = tops_.at(strip);
        top = steady && most <= top ? top : 1.15 * most;
        PlaneView view = section;
        view.area.min().y() = legend + static_cast<double>(strip) * height;
        view.area.max().y() = view.area.min().y() + height;
        view.scale.y() = (height - foot) / top;
        view.centre.y() = (top - foot / view.scale.y()) / 2.0;
        paintAxis(painter, view,
                  strip == 0 ? QCoreApplication::translate("CurveStrips", "Time, s")
                             : QCoreApplication::translate("CurveStrips", "Speed, m/s"),
                  palette);
        const CurveDrawing drawing = curves.draw(measure, view.visible());
        ListPainter(painter, view, palette).paint({&drawing.lines, &drawing.words});
    }
}

QRectF CurveStrips::paintLegend(QPainter& painter, const RouteCurves& curves, const QRectF& row, const QString& hint,
                                const QPalette& palette) {
    constexpr double swatch = 16.0;
    constexpr double gap = 14.0;
    QRectF rest = row;
    const auto write = [&](const QString& words, Ink ink) {
        const QString text = painter.fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(rest.width()));
        painter.setPen(colourOf(ink, palette));
        painter.drawText(rest, Qt::AlignVCenter, text);
        rest.setLeft(std::min(rest.left() + painter.fontMetrics().horizontalAdvance(text) + gap, rest.right()));
    };
    const bool hardest = &curves.route == &curves.study.routes[curves.study.hardest] && curves.study.routes.size() > 1;
    write((hardest ? QCoreApplication::translate("CurveStrips", "To %1, the hardest")
                   : QCoreApplication::translate("CurveStrips", "To %1"))
              .arg(toQString(nameOf(curves.scene, curves.route.track))),
          Ink::Text);
    for (const auto& [run, ink] :
         {std::pair(&curves.route.hard, Ink::HardRoller), std::pair(&curves.route.easy, Ink::EasyRoller)}) {
        if (rest.width() > 4.0 * swatch) {
            const Headline ending = endingOf(curves.scene, curves.route, *run);
            painter.fillRect(QRectF(rest.left(), std::round(rest.center().y()) - 1.0, swatch, 2.0),
                             colourOf(ink, palette));
            rest.setLeft(rest.left() + swatch + 4.0);
            write(toQString(ending.label + " " + ending.text), ending.fails ? Ink::Error : Ink::Text);
        }
    }
    if (!hint.isEmpty() && painter.fontMetrics().horizontalAdvance(hint) < rest.width()) {
        write(hint, Ink::Faint);
    }
    return {row.topLeft(), rest.bottomLeft()};
}

} // namespace yardwright
