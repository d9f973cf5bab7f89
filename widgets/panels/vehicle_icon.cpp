#include "widgets/panels/vehicle_icon.h"

#include "core/drawing/plan_symbols.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace yardwright {
namespace {

/// In metres, with x from the middle and y up from the rails.
void paintBody(QPainter& painter, const VehicleType& type, const QColor& paper) {
    constexpr double floor = 1.1;
    const double half = type.length / 2.0 - 0.3;
    const auto block = [&](double from, double to, double top) {
        painter.drawRect(QRectF(QPointF(from, floor), QPointF(to, top)));
    };
    painter.drawRect(QRectF(-half, floor - 0.3, 2.0 * half, 0.35));
    switch (type.body) {
    case BodyStyle::Locomotive:
        block(-0.9 * half, 0.9 * half, 0.72 * type.height);
        block(-0.45 * half, -0.05 * half, type.height);
        break;
    case BodyStyle::Tank:
        painter.drawRoundedRect(QRectF(-0.95 * half, floor + 0.1, 1.9 * half, type.height - floor - 0.6), 1.0, 1.0);
        block(-0.5, 0.5, type.height);
        break;
    case BodyStyle::ContainerFlat:
        for (const double from : {-0.95, -0.3, 0.35}) {
            block(from * half, (from + 0.6) * half, 3.5);
        }
        break;
    case BodyStyle::Commuter:
        block(-half, half, type.height);
        for (const double door : {-0.75, -0.25, 0.25, 0.75}) {
            painter.fillRect(QRectF(door * half - 0.6, floor + 0.3, 1.2, 1.7), paper);
        }
        break;
    case BodyStyle::Van:
    case BodyStyle::Open:
        block(-half, half, type.height);
        break;
    }
}

} // namespace

QPixmap vehicleIcon(const VehicleType& type, const QSize& size, const QPalette& palette) {
    constexpr int sharpness = 3;
    QPixmap picture(size * sharpness);
    picture.setDevicePixelRatio(sharpness);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = size.width() / std::max(type.length, 20.0);
    painter.translate(size.width() / 2.0, size.height() / 2.0 + 2.0 * scale);
    painter.scale(scale, -scale);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(Ink::Faint, palette));
    for (const double side : {-0.5, 0.5}) {
        for (const double axle : {-0.9, 0.9}) {
            painter.drawEllipse(QPointF(side * type.bogieCentres + (type.axles > 2 ? axle : 0.0), 0.45), 0.5, 0.5);
        }
    }
    painter.setBrush(colourOf(inkOf(type.body), palette));
    paintBody(painter, type, colourOf(Ink::Paper, palette));
    return picture;
}

} // namespace yardwright
