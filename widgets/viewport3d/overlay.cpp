#include "widgets/viewport3d/overlay.h"

#include <QPainter>
#include <QPainterPath>

namespace yardwright {
namespace {

// In pixels.
constexpr double pinRadius = 9.0;
constexpr double pinHeight = 20.0;

// The picture is daylight whatever the palette, so these colours do not follow it.
const QColor plate(20, 26, 34, 150);
const QColor errorRed(0xd9, 0x2d, 0x20);
const QColor warningAmber(0xf5, 0xa6, 0x23);

std::optional<QPointF> pinHead(const OrbitCamera& camera, const Viewport3d::Marker& marker) {
    const std::optional<Vec2> tip = camera.toScreen(marker.position);
    const Box2 inView(Vec2::Constant(-pinRadius), camera.size() + Vec2::Constant(pinHeight + pinRadius));
    return tip && inView.contains(*tip) ? std::optional(QPointF(tip->x(), tip->y() - pinHeight)) : std::nullopt;
}

QPainterPath pinShape() {
    constexpr double openDegrees = 27.0;
    QPainterPath pin({0.0, pinHeight});
    pin.arcTo(-pinRadius, -pinRadius, 2.0 * pinRadius, 2.0 * pinRadius, -openDegrees, 180.0 + 2.0 * openDegrees);
    pin.closeSubpath();
    return pin;
}

struct Pin {
    const Viewport3d::Marker* marker;
    QPointF head;
};

/// The pins in view. One that would crowd another is left out, or a heap of them would hide the track.
std::vector<Pin> pinsOf(const OrbitCamera& camera, const std::vector<Viewport3d::Marker>& markers) {
    constexpr double apart = 36.0;
    const QRectF view(0.0, 0.0, camera.size().x(), camera.size().y());
    std::vector<Pin> pins;
    for (const Viewport3d::Marker& marker : markers) {
        const std::optional<QPointF> head = pinHead(camera, marker);
        if (head && view.contains(*head) &&
            std::ranges::none_of(pins, [&](const Pin& other) { return QLineF(other.head, *head).length() < apart; })) {
            pins.push_back({&marker, *head});
        }
    }
    return pins;
}

} // namespace

void paintMarkers(QPainter& painter, const OrbitCamera& camera, const std::vector<Viewport3d::Marker>& markers) {
    const QPainterPath pin = pinShape();
    for (const auto& [marker, head] : pinsOf(camera, markers)) {
        const bool isError = marker->severity == Severity::Error;
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(isError ? errorRed : warningAmber);
        painter.drawPath(pin.translated(head));
        painter.setPen(QPen(isError ? Qt::white : Qt::black, 2.2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(head + QPointF(0.0, -4.5), head + QPointF(0.0, 0.5));
        painter.drawPoint(head + QPointF(0.0, 4.5));
    }
}

const Viewport3d::Marker* markerAt(QPointF position, const OrbitCamera& camera,
                                   const std::vector<Viewport3d::Marker>& markers) {
    const QPainterPath pin = pinShape();
    for (const auto& [marker, head] : pinsOf(camera, markers)) {
        if (pin.controlPointRect().contains(position - head)) {
            return marker;
        }
    }
    return nullptr;
}

void paintCompass(QPainter& painter, const OrbitCamera& camera) {
    constexpr double radius = 22.0;
    const QPointF centre(camera.size().x() - radius - 10.0, radius + 10.0);
    const QPointF north(-std::cos(camera.heading()), -std::sin(camera.heading()));
    const QPointF east(-north.y(), north.x());
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawEllipse(centre, radius, radius);
    const QPointF hub = centre - 4.0 * north;
    painter.setBrush(errorRed.lighter(115));
    painter.drawPolygon(QPolygonF{{hub + 12.0 * north, hub + 4.0 * east, hub - 4.0 * east}});
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF{{hub - 12.0 * north, hub + 4.0 * east, hub - 4.0 * east}});

    painter.save();
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(QRectF(-8.0, -8.0, 16.0, 16.0).translated(centre + 14.5 * north), Qt::AlignCenter,
                     Viewport3d::tr("N", "north"));
    painter.restore();
}

void paintNotice(QPainter& painter, const QRect& area, const QString& text) {
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QRect room = area.marginsRemoved({24, 24, 24, 24});
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(painter.fontMetrics().boundingRect(room, flags, text).marginsAdded({12, 8, 12, 8}), 6, 6);
    painter.setPen(Qt::white);
    painter.drawText(room, flags, text);
}

} // namespace yardwright
