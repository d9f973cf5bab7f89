#include "widgets/charts/chart_view.h"

#include "core/base/translation.h"
#include "widgets/charts/chart_painter.h"
#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace yardwright {

ChartView::ChartView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Chart"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setMinimumSize(260, 110);
    setMouseTracking(true);
}

void ChartView::display(Chart chart, QString placeholder) {
    chart_ = std::move(chart);
    placeholder_ = std::move(placeholder);
    hovered_.reset();
    update();
}

void ChartView::setRule(std::optional<double> x) {
    if (std::exchange(rule_, x) != x) {
        update();
    }
}

QImage ChartView::picture() const {
    constexpr QSize page(800, 450);
    constexpr double ratio = 3.0;
    QImage image(page * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    QPainter painter(&image);
    ChartPainter(chart_, page, font()).paint(painter, palette());
    return image;
}

QPointF ChartView::toScreen(const Vec2& value) const {
    return ChartPainter(chart_, size(), font()).toScreen(value).value_or(QPointF());
}

QString ChartView::readout() const {
    if (!hovered_) {
        return {};
    }
    const ChartSeries& series = chart_.series[hovered_->series];
    const Vec2& value = series.points[hovered_->index];
    const std::string measure(series.measure < chart_.measures.size() ? translationOf(chart_.measures[series.measure])
                                                                      : "");
    const auto figure = [](const ChartAxis& axis, double number) {
        return toQString(fmt::format("{}: {} {}", axis.shownTitle(), threeDigits(number), translationOf(axis.unit)))
            .trimmed();
    };
    return toQString(chart_.subjects.at(series.subject) + (measure.empty() ? "" : ", " + measure)) + '\n' +
           figure(chart_.x, value.x()) + '\n' + figure(chart_.y, value.y());
}

std::optional<ChartView::Point> ChartView::pointAt(QPointF position) const {
    const ChartPainter layout(chart_, size(), font());
    std::optional<Point> found;
    double nearest = 24.0; // Pixels.
    for (std::size_t series = 0; series < chart_.series.size(); ++series) {
        for (std::size_t index = 0; index < chart_.series[series].points.size(); ++index) {
            const std::optional<QPointF> at = layout.toScreen(chart_.series[series].points[index]);
            if (at && QLineF(*at, position).length() < nearest) {
                nearest = QLineF(*at, position).length();
                found = Point{series, index};
            }
        }
    }
    return found;
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (chart_.series.empty()) {
        painter.fillRect(rect(), palette().base());
        painter.setPen(colourOf(Ink::Faint, palette()));
        painter.drawText(rect().marginsRemoved({12, 12, 12, 12}), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
        return;
    }
    const ChartPainter layout(chart_, size(), font());
    layout.paint(painter, palette());
    if (rule_) {
        layout.paintRule(painter, palette(), *rule_);
    }
    if (hovered_) {
        const QPointF at = toScreen(chart_.series[hovered_->series].points[hovered_->index]);
        painter.setPen(QPen(palette().text(), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(at, 7.0, 7.0);
        QRectF plate = painter.fontMetrics().boundingRect(rect(), Qt::AlignLeft, readout()).marginsAdded({6, 3, 6, 3});
        plate.moveLeft(at.x() + 12.0 + plate.width() < width() ? at.x() + 12.0
                                                               : std::max(0.0, at.x() - 12.0 - plate.width()));
        plate.moveTop(std::max(1.0, std::min(at.y() - plate.height() / 2.0, height() - plate.height() - 1.0)));
        painter.setPen(colourOf(Ink::Faint, palette()));
        painter.setBrush(palette().toolTipBase());
        painter.drawRoundedRect(plate, 4.0, 4.0);
        painter.setPen(palette().text().color());
        painter.drawText(plate.marginsRemoved({6, 3, 0, 0}), Qt::AlignLeft, readout());
    }
}

void ChartView::scrub(const QMouseEvent& event) {
    if (event.buttons().testFlag(Qt::LeftButton) && !chart_.series.empty() && !chart_.x.logarithmic) {
        const double origin = toScreen({0.0, 1.0}).x();
        emit scrubbed((event.position().x() - origin) / (toScreen({1.0, 1.0}).x() - origin));
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    scrub(*event);
    if (const std::optional<Point> point = pointAt(event->position()); std::exchange(hovered_, point) != point) {
        update();
    }
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    scrub(*event);
    if (const std::optional<Point> point = pointAt(event->position()); point && event->button() == Qt::LeftButton) {
        emit clicked(*point);
    }
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

} // namespace yardwright
