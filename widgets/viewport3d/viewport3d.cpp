#include "widgets/viewport3d/viewport3d.h"

#include "core/drawing/solid/solid_picking.h"
#include "core/drawing/solid/solid_view.h"
#include "widgets/viewport3d/overlay.h"

namespace yardwright {

struct Viewport3d::Derived {
    SolidScene solids;
    SolidView view;
};

Viewport3d::Viewport3d(QWidget* parent)
    : OrbitView(OrbitCamera::Footing::Grounded, parent), derived_(std::make_unique<Derived>()) {
    setAccessibleName(tr("3D view"));
}

Viewport3d::~Viewport3d() = default;

void Viewport3d::setScene(const Scene& scene) {
    scene_ = scene;
    invalidate();
}

void Viewport3d::setSelection(const Selection& selection) {
    if (std::exchange(selection_, selection) != selection) {
        invalidate();
    }
}

void Viewport3d::setHover(Id id) {
    if (std::exchange(hover_, id) != id) {
        invalidate();
    }
}

void Viewport3d::setMarkers(std::vector<Marker> markers) {
    markers_ = std::move(markers);
    update();
}

SolidScene& Viewport3d::solids() const {
    derived_->solids.update(scene_);
    return derived_->solids;
}

std::optional<Vec3> Viewport3d::pointUnder(QPointF position) const {
    const auto hit = trackOrGroundAt(solids(), camera(), toPixel(position));
    return hit ? std::optional(hit->point) : std::nullopt;
}

const SolidDrawList& Viewport3d::draw(const OrbitCamera& view, Purpose purpose) {
    return derived_->view.draw(solids(), view, selection_, purpose == Purpose::Keeping ? Id::None : hover_);
}

void Viewport3d::paintOverlay(QPainter& painter) {
    paintMarkers(painter, camera(), markers_);
    paintCompass(painter, camera());
    if (!hasYard(scene_)) {
        paintNotice(painter, rect(), tr("Track that you draw in the plan appears here."));
    }
}

void Viewport3d::confine(OrbitCamera& camera) const {
    camera.stayAbove(solids().groundLevel());
}

Pick Viewport3d::pickAt(QPointF position) const {
    if (const Marker* marker = markerAt(position, camera(), markers_)) {
        return marker->object;
    }
    const auto hit = objectAt(solids(), camera(), toPixel(position));
    return {hit ? hit->id : Id::None};
}

std::optional<Vec3> Viewport3d::holdAt(const Vec2& pixel) const {
    // The sky and the ground near the horizon are too far off to turn about.
    const OrbitCamera& view = camera();
    const double farthest = std::max(3.0 * view.focusDistance(), 8.0 * (view.eye().z() - solids().groundLevel()));
    const auto hit = objectAt(solids(), view, pixel);
    const bool holds = hit && (hit->id != Id::None || (hit->point - view.eye()).norm() < farthest);
    return holds ? std::optional(hit->point) : std::nullopt;
}

void Viewport3d::hoverAt(std::optional<QPointF> position) {
    const Id id = position ? pickAt(*position).id : Id::None;
    if (std::exchange(reportedHover_, id) != id) {
        emit hovered(id);
    }
}

void Viewport3d::clickAt(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (button == Qt::LeftButton) {
        emit picked(pickAt(position), modifiers);
    }
}

} // namespace yardwright
