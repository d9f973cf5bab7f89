#include "widgets/charts/chart_painter.h"

#include "core/base/translation.h"
#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <span>

namespace yardwright {
namespace {

// In pixels.
constexpr double margin = 6.0;
constexpr double swatch = 22.0;

QFont smaller(QFont font) {
    font.setPointSizeF(0.9 * font.pointSizeF());
    return font;
}

/// Okabe and Ito's colours, which stay apart with any common colour blindness.
QColor subjectColour(std::size_t subject, const QPalette& palette) {
    const std::array<QRgb, 6> colours{isDark(palette) ? 0x56b4e9U : 0x0072b2U, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00,
                                      isDark(palette) ? 0xf0e442U : 0x000000U};
    return colours.at(subject % colours.size());
}

/// The line, with a mark at each corner. Measures differ in both.
void paintLine(QPainter& painter, const QPolygonF& line, const QPolygonF& marks, std::size_t measure,
               const QColor& colour, const QPalette& palette) {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    painter.setPen(QPen(colour, 1.6, styles.at(measure % styles.size())));
    painter.drawPolyline(line);
    painter.setPen(QPen(colour, 1.4));
    painter.setBrush(measure % 2 == 0 ? QBrush(colour) : palette.base());
    for (const QPointF& mark : marks) {
        painter.drawEllipse(mark, 2.8, 2.8);
    }
}

} // namespace

ChartPainter::ChartPainter(const Chart& chart, QSizeF size, const QFont& font)
    : chart_(chart), size_(size), font_(smaller(font)), metrics_(font_),
      x_(chart, 0, static_cast<int>(size.width() / (5.0 * metrics_.height()))),
      y_(chart, 1, static_cast<int>(size.height() / (2.0 * metrics_.height())) - 1) {
    double tickWidth = 0.0;
    for (const double tick : y_.ticks()) {
        tickWidth = std::max(tickWidth, metrics_.horizontalAdvance(toQString(threeDigits(tick))));
    }
    double nameWidth = 0.0;
    for (const auto* names : {&chart.subjects, &chart.measures}) {
        for (const std::string& name : *names) {
            nameWidth =
                std::max(nameWidth,
                         metrics_.horizontalAdvance(toQString(names == &chart.measures ? translationOf(name) : name)));
        }
    }
    const double legend = std::min(nameWidth + swatch + 4.0 * margin + 1.0, 0.36 * size.width());
    plot_ = QRectF({}, size).marginsRemoved(
        {metrics_.height() + tickWidth + 2.5 * margin, 1.5 * margin, legend, 2.0 * metrics_.height() + margin});
}

std::optional<QPointF> ChartPainter::toScreen(const Vec2& value) const {
    if (!chart_.x.canShow(value.x()) || !chart_.y.canShow(value.y())) {
        return std::nullopt;
    }
    return plot_.bottomLeft() + QPointF(x_.shareOf(value.x()) * plot_.width(), -y_.shareOf(value.y()) * plot_.height());
}

void ChartPainter::paint(QPainter& painter, const QPalette& palette) const {
    painter.fillRect(QRectF({}, size_), palette.base());
    painter.setFont(font_);
    paintAxes(painter, palette);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ChartSeries& series : chart_.series) {
        paintSeries(painter, palette, series);
    }
    paintLegend(painter, palette);
}

void ChartPainter::paintRule(QPainter& painter, const QPalette& palette, double x) const {
    if (const double share = x_.shareOf(x); share >= 0.0 && share <= 1.0) {
        const double at = plot_.left() + share * plot_.width();
        painter.setPen(colourOf(Ink::Guide, palette));
        painter.drawLine(QLineF(at, plot_.top(), at, plot_.bottom()));
    }
}

void ChartPainter::paintAxes(QPainter& painter, const QPalette& palette) const {
    const double line = metrics_.height();
    const QColor faint = colourOf(Ink::Faint, palette);
    const auto paintTick = [&](double value, const QLineF& rule, const QRectF& place, Qt::Alignment alignment) {
        painter.setPen(colourOf(Ink::Faint, palette, 0.22));
        painter.drawLine(rule);
        painter.setPen(faint);
        painter.drawText(place, static_cast<int>(alignment) | Qt::TextDontClip, toQString(threeDigits(value)));
    };
    for (const double tick : x_.ticks()) {
        const double x = plot_.left() + x_.shareOf(tick) * plot_.width();
        paintTick(tick, {x, plot_.top(), x, plot_.bottom()}, {x - 1.0, plot_.bottom() + 2.0, 2.0, line},
                  Qt::AlignCenter);
    }
    for (const double tick : y_.ticks()) {
        const double y = plot_.bottom() - y_.shareOf(tick) * plot_.height();
        paintTick(tick, {plot_.left(), y, plot_.right(), y}, {0.0, y - line / 2.0, plot_.left() - 4.0, line},
                  Qt::AlignRight | Qt::AlignVCenter);
    }
    painter.setPen(faint);
    painter.drawPolyline(QPolygonF{{plot_.topLeft(), plot_.bottomLeft(), plot_.bottomRight()}});
    painter.setPen(palette.text().color());
    painter.drawText(QRectF(plot_.left(), plot_.bottom() + line + 2.0, plot_.width(), line), Qt::AlignCenter,
                     toQString(chart_.x.label()));
    painter.save();
    painter.rotate(-90.0);
    painter.drawText(QRectF(-size_.height(), margin / 2.0, size_.height(), line), Qt::AlignCenter,
                     toQString(chart_.y.label()));
    painter.restore();
}

void ChartPainter::paintSeries(QPainter& painter, const QPalette& palette, const ChartSeries& series) const {
    const QColor colour = subjectColour(series.subject, palette);
    if (const auto at = series.marked ? toScreen(series.points.at(*series.marked)) : std::nullopt) {
        QColor halo = colour;
        halo.setAlpha(70);
        painter.setPen(Qt::NoPen);
        painter.setBrush(halo);
        painter.drawEllipse(*at, 8.0, 8.0);
    }
    if (chart_.barWidth > 0.0) {
        for (const Vec2& point : series.points) {
            const std::optional<QPointF> top = toScreen(point - Vec2(chart_.barWidth / 2.0, 0.0));
            const std::optional<QPointF> foot = toScreen({point.x() + chart_.barWidth / 2.0, 0.0});
            if (top && foot) {
                painter.fillRect(QRectF(*top, *foot).adjusted(0.4, 0.0, -0.4, 0.0), colour);
            }
        }
        return;
    }
    QPolygonF line;
    for (const Vec2& point : series.points) {
        if (const std::optional<QPointF> at = toScreen(point)) {
            line << *at;
        } else if (std::isnan(point.x())) { // It ends a piece of a continuous line, which has no marks.
            paintLine(painter, std::exchange(line, {}), {}, series.measure, colour, palette);
        }
    }
    constexpr int mostMarks = 40;
    paintLine(painter, line, line.size() <= mostMarks ? line : QPolygonF(), series.measure, colour, palette);
}

void ChartPainter::paintLegend(QPainter& painter, const QPalette& palette) const {
    QRectF row(plot_.right() + 2.0 * margin, margin, size_.width() - plot_.right() - 3.0 * margin,
               metrics_.height() + 1.0);
    const auto paintName = [&](const QString& name) {
        const QRectF place = row.adjusted(swatch + margin, 0.0, 0.0, 0.0);
        painter.setPen(palette.text().color());
        painter.drawText(place, Qt::AlignVCenter, metrics_.elidedText(name, Qt::ElideMiddle, place.width()));
        row.translate(0.0, row.height());
    };
    for (std::size_t measure = 0; chart_.measures.size() > 1 && measure < chart_.measures.size(); ++measure) {
        const QPointF start(row.left(), row.center().y());
        paintLine(painter, {{start, start + QPointF(swatch, 0.0)}}, QPolygonF() << start + QPointF(swatch / 2.0, 0.0),
                  measure, colourOf(Ink::Faint, palette), palette);
        paintName(toQString(translationOf(chart_.measures[measure])));
    }
    for (std::size_t subject = 0; subject < chart_.subjects.size(); ++subject) {
        if (chart_.subjects[subject].empty()) { // It only keeps a colour's place.
            continue;
        }
        const auto left =
            std::ranges::count_if(std::span(chart_.subjects).subspan(subject), std::not_fn(&std::string::empty));
        if (left > 1 && row.bottom() + row.height() > size_.height()) {
            paintName(QObject::tr("and %1 more").arg(left));
            return;
        }
        painter.fillRect(QRectF(row.left(), row.center().y() - 3.0, swatch, 6.0), subjectColour(subject, palette));
        paintName(toQString(chart_.subjects[subject]));
    }
}

} // namespace yardwright
