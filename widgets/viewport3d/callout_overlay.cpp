#include "widgets/viewport3d/callout_overlay.h"

#include "widgets/canvas/site_painter.h"
#include "widgets/text.h"

namespace yardwright {
namespace {

/// The nearest first. One that finds no room in the picture is left out.
std::vector<std::pair<Id, Balloon>> balloonsOf(const OrbitCamera& camera, const Scene& scene, const QFont& font) {
    constexpr double lift = 44.0;
    constexpr double gap = 4.0;
    const auto placeOf = [](const auto& callout) { return Vec3(callout->east, callout->north, callout->level); };
    std::vector callouts(scene.callouts.begin(), scene.callouts.end());
    std::ranges::sort(callouts, {}, [&](const auto& callout) { return (placeOf(callout) - camera.eye()).norm(); });
    const QRectF view(0.0, 0.0, camera.size().x(), camera.size().y());
    std::vector<std::pair<Id, Balloon>> balloons;
    for (const auto& callout : callouts) {
        const std::optional<Vec2> pixel = camera.toScreen(placeOf(callout));
        if (!pixel || !view.contains(pixel->x(), pixel->y())) {
            continue;
        }
        Balloon balloon(font, toQString(callout->text), {pixel->x(), pixel->y()});
        QRectF& box = balloon.box;
        box.moveLeft(std::max(std::min(box.left(), view.width() - box.width() - gap), gap));
        const auto isFree = [&] {
            return std::ranges::none_of(balloons, [&](const auto& other) {
                return other.second.box.adjusted(-gap, -gap, gap, gap).intersects(box);
            });
        };
        for (const double way : {-1.0, 1.0}) {
            box.moveCenter({box.center().x(), pixel->y() + way * (lift + box.height() / 2.0)});
            while (view.contains(box) && !isFree()) {
                box.translate(0.0, way * 2.0 * gap);
            }
            if (view.contains(box)) {
                balloons.emplace_back(callout->id, balloon);
                break;
            }
        }
    }
    return balloons;
}

} // namespace

void paintCallouts(QPainter& painter, const OrbitCamera& camera, const Scene& scene, const Selection& selection) {
    // The picture is daylight whatever the palette.
    const auto inkOf = [&selection](Id id) { return involves(selection, id) ? QColor(0x0b7be0) : QColor(0x5e1f39); };
    const auto balloons = balloonsOf(camera, scene, painter.font());
    for (const auto& [id, balloon] : balloons) {
        balloon.paintLine(painter, inkOf(id));
    }
    for (const auto& [id, balloon] : balloons) {
        balloon.paintWords(painter, inkOf(id), Qt::white);
    }
}

Id calloutAt(QPointF position, const OrbitCamera& camera, const Scene& scene, const QFont& font) {
    for (const auto& [id, balloon] : balloonsOf(camera, scene, font)) {
        if (balloon.box.contains(position)) {
            return id;
        }
    }
    return Id::None;
}

} // namespace yardwright
