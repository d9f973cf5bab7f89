#include "widgets/viewport3d/sphere_overlay.h"

#include "core/drawing/chart.h"
#include "core/drawing/solid/paints.h"
#include "core/drawing/spheres/sphere_paints.h"
#include "widgets/text.h"
#include "widgets/viewport3d/overlay.h"

#include <QPainter>

namespace yardwright {
namespace {

constexpr double inset = 10.0; ///< Pixels from the view's edge.

const QColor plate(20, 26, 34, 200);
const std::array axisColours{QColor(0xe5532d), QColor(0x2fa84f), QColor(0x3d6df2)};

QColor toQColor(const Rgba& colour) {
    return QColor::fromRgbF(colour.x(), colour.y(), colour.z());
}

QPointF toPoint(const Vec2& pixel) {
    return {pixel.x(), pixel.y()};
}

QRectF areaOf(const OrbitCamera& camera) {
    return {0.0, 0.0, camera.size().x(), camera.size().y()};
}

/// White text on a plate whose top left is at the point, or as near it as keeps it in the area.
void paintPlate(QPainter& painter, const QRectF& area, QPointF at, const QString& text) {
    if (text.isEmpty()) {
        return;
    }
    QRectF box = painter.boundingRect(area, Qt::AlignLeft, text).marginsAdded({7.0, 3.0, 7.0, 3.0});
    box.moveTopLeft({std::max(0.0, std::min(at.x(), area.right() - box.width())),
                     std::max(0.0, std::min(at.y(), area.bottom() - box.height()))});
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(box, 4.0, 4.0);
    painter.setPen(Qt::white);
    painter.drawText(box.translated(7.0, 3.0), Qt::AlignLeft, text);
}

/// A line on a white one, so that it shows against anything.
void paintCased(QPainter& painter, const QPolygonF& line, const QColor& colour, double width) {
    painter.setPen(QPen(QColor(255, 255, 255, 200), width + 2.0, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(line);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(line);
}

QPolygonF ringOf(const std::vector<Vec2>& outline) {
    QPolygonF ring;
    for (std::size_t i = 0; !outline.empty() && i <= outline.size(); ++i) {
        ring << toPoint(outline[i % outline.size()]);
    }
    return ring;
}

/// A line that ends in a disc with the axis's letter, so that colour is not all that tells axes apart.
void paintAxis(QPainter& painter, std::size_t axis, const QLineF& line, bool active) {
    const double radius = active ? 9.0 : 7.5;
    paintCased(painter, {{line.p1(), line.p2()}}, axisColours.at(axis), active ? 3.5 : 2.0);
    painter.save();
    painter.setPen(QPen(Qt::white, 1.0));
    painter.setBrush(axisColours.at(axis));
    painter.drawEllipse(line.p2(), radius, radius);
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(QRectF(-9.0, -9.0, 18.0, 18.0).translated(line.p2()), Qt::AlignCenter, QChar("XYZ"[axis]));
    painter.restore();
}

/// The mesh's own axes, in the top right corner.
void paintAxes(QPainter& painter, const SphereScene& scene, const OrbitCamera& camera) {
    constexpr double length = 26.0;
    const QPointF hub(camera.size().x() - length - 2.0 * inset, length + 2.0 * inset);
    const Eigen::Matrix3d seen = camera.axes() * scene.staging().axes();
    std::array order{0, 1, 2};
    std::ranges::sort(order, std::greater(), [&seen](int axis) { return seen(2, axis); });
    for (const int axis : order) {
        paintAxis(painter, static_cast<std::size_t>(axis), {hub, hub + length * QPointF(seen(0, axis), -seen(1, axis))},
                  false);
    }
}

void paintLegend(QPainter& painter, const SphereScene& scene, const OrbitCamera& camera) {
    constexpr double width = 200.0;
    const double line = painter.fontMetrics().height();
    const bool pins = !scene.showsHeat() && std::ranges::any_of(scene.spheres(), &SphereNode::pinned);
    const int rows = (scene.showsHeat() ? 3 : 0) + (scene.hasGaps() ? 1 : 0) + (pins ? 1 : 0);
    if (rows == 0) {
        return;
    }
    QRectF row(2.0 * inset, camera.size().y() - inset - 5.0 - rows * line, scene.showsHeat() ? width : 0.6 * width,
               line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(row.adjusted(-inset, -5.0, inset, (rows - 1) * line + 5.0), 4.0, 4.0);
    painter.setPen(Qt::white);
    if (scene.showsHeat()) {
        painter.drawText(row, Qt::AlignLeft, QObject::tr("Protrusion of each sphere"));
        QLinearGradient ramp(row.topLeft(), row.topRight());
        for (int stop = 0; stop <= 10; ++stop) {
            ramp.setColorAt(stop / 10.0, toQColor(heatColour(stop / 10.0)));
        }
        painter.fillRect(row.adjusted(0.0, line + 2.0, 0.0, line - 2.0), ramp);
        row.translate(0.0, 2.0 * line);
        painter.drawText(row, Qt::AlignLeft, "0");
        painter.drawText(row, Qt::AlignHCenter, toQString(threeDigits(scene.lengths.shown(scene.heatTop / 2.0))));
        painter.drawText(row, Qt::AlignRight, toQString(scene.lengths.text(scene.heatTop)));
        row.translate(0.0, line);
    }
    const auto paintKey = [&](const Paint& paint, const QString& name) {
        painter.fillRect(QRectF(row.left(), row.top() + 3.0, line - 6.0, line - 6.0), toQColor(paint.rgba()));
        painter.drawText(row.translated(line, 0.0), Qt::AlignLeft, name);
        row.translate(0.0, line);
    };
    if (pins) {
        paintKey(paints::pinned, QObject::tr("Pinned"));
    }
    if (scene.hasGaps()) {
        paintKey(paints::gap, QObject::tr("Not covered"));
    }
}

/// A ring round a point of the mesh, with a label on a leader that rises or falls from it.
void paintCallout(QPainter& painter, const OrbitCamera& camera, const Vec3& staged, const QColor& colour, double rise,
                  const QString& text) {
    const std::optional<Vec2> pixel = camera.toScreen(staged);
    if (!pixel || !areaOf(camera).contains(toPoint(*pixel))) {
        return;
    }
    const QPointF at = toPoint(*pixel);
    const QPointF leader(1.0, -rise);
    paintCased(painter, {{at + 5.0 * leader, at + 44.0 * leader}}, colour, 1.5);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 4.0), QPen(colour, 2.0)}) {
        painter.setPen(pen);
        painter.drawEllipse(at, 6.0, 6.0);
    }
    paintPlate(painter, areaOf(camera), at + 44.0 * leader - QPointF(0.0, 11.0), text);
}

void paintWorstPlaces(QPainter& painter, const SphereScene& scene, const OrbitCamera& camera) {
    const Staging staging = scene.staging();
    if (scene.hasGaps()) {
        paintCallout(painter, camera, staging.toStage(scene.cover->worstPlace), toQColor(paints::gap.rgba()), 1.0,
                     QObject::tr("Worst gap: %1").arg(toQString(scene.lengths.text(scene.cover->worstGap))));
    }
    const LevelMetrics* metrics = scene.metrics.get();
    if (metrics != nullptr && metrics->worstProtrusion > 0.0 &&
        (scene.showsHeat() || scene.selected == std::vector{metrics->worstSphere})) {
        paintCallout(painter, camera, staging.toStage(metrics->protrusions.at(metrics->worstSphere).place), plate, -1.0,
                     QObject::tr("Worst protrusion: %1").arg(toQString(scene.lengths.text(metrics->worstProtrusion))));
    }
}

void paintSelection(QPainter& painter, const SphereScene& scene, const OrbitCamera& camera,
                    std::optional<Grip> active) {
    constexpr std::size_t mostOutlines = 64;
    const Staging staging = scene.staging();
    const QColor blue = toQColor(paints::selected.rgba());
    for (const std::size_t index : scene.selected) {
        if (scene.selected.size() <= mostOutlines) {
            paintCased(painter, ringOf(outlineOf(scene.spheres()[index].sphere, staging, camera)), blue, 1.5);
        }
    }
    const std::optional<SphereHandles> handles = handlesOf(scene, camera);
    if (!handles) {
        return;
    }
    // A sphere covers only what its parent holds too.
    if (scene.level > 1) {
        const Sphere& parent =
            scene.fit->tree.at({scene.level - 1, scene.spheres()[scene.selected.back()].parent}).sphere;
        painter.setPen(QPen(blue, 1.0, Qt::DashLine));
        painter.drawPolyline(ringOf(outlineOf(parent, staging, camera)));
    }
    paintCased(painter, ringOf(handles->outline), blue, active == Grip::Radius ? 3.0 : 1.5);
    for (std::size_t axis = 0; axis < handles->tips.size(); ++axis) {
        if (const std::optional<Vec2>& tip = handles->tips.at(axis)) {
            paintAxis(painter, axis, {toPoint(handles->centre), toPoint(*tip)}, active == static_cast<Grip>(axis));
        }
    }
    painter.setPen(QPen(blue, 2.0));
    painter.setBrush(active == Grip::Body ? blue : Qt::white);
    painter.drawRect(QRectF(-4.0, -4.0, 8.0, 8.0).translated(toPoint(handles->centre)));
    painter.setBrush(active == Grip::Radius ? blue : Qt::white);
    painter.drawPolygon(
        QPolygonF{{{7.0, 0.0}, {0.0, 7.0}, {-7.0, 0.0}, {0.0, -7.0}}}.translated(toPoint(handles->knob)));
}

} // namespace

void paintSphereLabels(QPainter& painter, const SphereScene& scene, const OrbitCamera& camera, const QString& caption) {
    if (scene.mesh) {
        paintAxes(painter, scene, camera);
        paintWorstPlaces(painter, scene, camera);
        paintLegend(painter, scene, camera);
    }
    const int room = static_cast<int>(camera.size().x()) - 110;
    paintPlate(painter, areaOf(camera), {inset, inset},
               painter.fontMetrics().elidedText(caption, Qt::ElideMiddle, room));
}

void paintSphereOverlay(QPainter& painter, const SphereScene& scene, const OrbitCamera& camera,
                        const SphereOverlay& overlay) {
    if (overlay.hovered) {
        paintCased(painter, ringOf(outlineOf(*overlay.hovered, scene.staging(), camera)),
                   toQColor(paints::selected.rgba()).lighter(130), 1.0);
    }
    paintSelection(painter, scene, camera, overlay.grip);
    paintSphereLabels(painter, scene, camera, overlay.caption);
    paintPlate(painter, areaOf(camera), overlay.cursor + QPointF(16.0, 16.0), overlay.readout);
    if (!overlay.notice.isEmpty()) {
        paintNotice(painter, areaOf(camera).toRect(), overlay.notice);
    }
}

} // namespace yardwright
