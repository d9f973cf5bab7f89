// What the mouse and the space bar do in a Viewport3d.

#include "core/drawing/solid/solid_picking.h"
#include "widgets/viewport3d/overlay.h"
#include "widgets/viewport3d/view_state.h"
#include "widgets/viewport3d/viewport3d.h"

#include <QMouseEvent>

namespace yardwright {
namespace {

constexpr double radiansPerPixel = 0.006;
constexpr double zoomPerNotch = 0.8;
constexpr double anglePerNotch = 120.0;
constexpr double clickSlack = 4.0; ///< Pixels that the mouse may move during a click.

Vec2 toPixel(QPointF position) {
    return {position.x(), position.y()};
}

} // namespace

Pick Viewport3d::pickAt(QPointF position) const {
    if (const Marker* marker = markerAt(position, state_->camera(), markers_)) {
        return marker->object;
    }
    const auto hit = objectAt(state_->solids(), state_->camera(), toPixel(position));
    return {hit ? hit->id : Id::None};
}

Vec3 Viewport3d::holdAt(QPointF position) const {
    // The sky and the ground near the horizon are too far off to turn about.
    const OrbitCamera& camera = state_->camera();
    const double height = camera.eye().z() - state_->solids().groundLevel();
    const double farthest = std::max(3.0 * camera.focusDistance(), 8.0 * height);
    const auto hit = objectAt(state_->solids(), camera, toPixel(position));
    if (hit && (hit->id != Id::None || (hit->point - camera.eye()).norm() < farthest)) {
        return hit->point;
    }
    return camera.rayThrough(toPixel(position)).at(camera.focusDistance());
}

void Viewport3d::reportHover(Id id) {
    if (std::exchange(reportedHover_, id) != id) {
        emit hovered(id);
    }
}

void Viewport3d::mousePressEvent(QMouseEvent* event) {
    if (isAvailable() && !drag_) {
        const bool pans = event->button() != Qt::LeftButton || spaceHeld_;
        drag_ = Drag{event->button(), pans, holdAt(event->position()), event->position()};
    }
}

void Viewport3d::mouseMoveEvent(QMouseEvent* event) {
    if (drag_ && !event->buttons().testFlag(drag_->button)) {
        drag_.reset(); // The release went elsewhere, such as to a dialog.
        unsetCursor();
    }
    if (!drag_) {
        reportHover(isAvailable() ? pickAt(event->position()).id : Id::None);
        return;
    }
    const QPointF step = event->position() - drag_->last;
    if (!drag_->moved && step.manhattanLength() <= clickSlack) {
        return;
    }
    drag_->moved = true;
    drag_->last = event->position();
    setCursor(drag_->pans ? Qt::ClosedHandCursor : Qt::SizeAllCursor);
    if (drag_->pans) {
        state_->cameraToMove().pan(drag_->grabbed, toPixel(event->position()));
    } else {
        state_->cameraToMove().orbit(drag_->grabbed, -step.x() * radiansPerPixel, step.y() * radiansPerPixel);
    }
    invalidate();
}

void Viewport3d::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_ || drag_->button != event->button()) {
        return;
    }
    const bool isClick = !drag_->moved && !drag_->pans;
    drag_.reset();
    unsetCursor();
    if (isClick) {
        emit picked(pickAt(event->position()), event->modifiers());
    }
}

void Viewport3d::wheelEvent(QWheelEvent* event) {
    if (isAvailable() && event->angleDelta().y() != 0) {
        const double notches = event->angleDelta().y() / anglePerNotch;
        state_->cameraToMove().zoom(holdAt(event->position()), std::pow(zoomPerNotch, notches));
        invalidate();
    }
}

void Viewport3d::leaveEvent(QEvent* /*event*/) {
    reportHover(Id::None);
}

bool Viewport3d::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Space is often pressed before the click that would give this view the focus, so it is watched for everywhere.
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        if (const auto* key = dynamic_cast<QKeyEvent*>(event); key->key() == Qt::Key_Space && !key->isAutoRepeat()) {
            spaceHeld_ = event->type() == QEvent::KeyPress;
        }
    } else if (event->type() == QEvent::WindowDeactivate) {
        spaceHeld_ = false;
    }
    return false;
}

} // namespace yardwright
