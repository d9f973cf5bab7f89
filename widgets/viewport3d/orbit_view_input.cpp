// What the mouse and the space bar do in an OrbitView.

#include "widgets/viewport3d/orbit_view.h"

#include <QMouseEvent>

namespace yardwright {
namespace {

constexpr double radiansPerPixel = 0.006;
constexpr double zoomPerNotch = 0.8;
constexpr double anglePerNotch = 120.0;

} // namespace

Vec3 OrbitView::pivotAt(QPointF position) const {
    return holdAt(toPixel(position)).value_or(camera().rayThrough(toPixel(position)).at(camera().focusDistance()));
}

void OrbitView::mousePressEvent(QMouseEvent* event) {
    if (isAvailable() && !drag_) {
        const bool pans = event->button() != Qt::LeftButton || spaceHeld_;
        Vec3 grabbed = pivotAt(event->position());
        if (!pans && !holdAt(toPixel(event->position()))) {
            grabbed = turningPoint().value_or(grabbed);
        }
        drag_ = Drag{event->button(), pans, grabbed, event->position()};
    }
}

void OrbitView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_ && !event->buttons().testFlag(drag_->button)) {
        drag_.reset(); // The release went elsewhere, such as to a dialog.
        unsetCursor();
    }
    if (!drag_) {
        hoverAt(isAvailable() ? std::optional(event->position()) : std::nullopt);
        return;
    }
    const QPointF step = event->position() - drag_->last;
    if (!drag_->moved && step.manhattanLength() <= clickSlack) {
        return;
    }
    drag_->moved = true;
    drag_->last = event->position();
    setCursor(drag_->pans ? Qt::ClosedHandCursor : Qt::SizeAllCursor);
    moveCamera([&](OrbitCamera& moved) {
        if (drag_->pans) {
            moved.pan(drag_->grabbed, toPixel(event->position()));
        } else {
            moved.orbit(drag_->grabbed, -step.x() * radiansPerPixel, step.y() * radiansPerPixel);
        }
    });
}

void OrbitView::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_ || drag_->button != event->button()) {
        return;
    }
    const bool isClick = !drag_->moved && (!drag_->pans || drag_->button != Qt::LeftButton);
    drag_.reset();
    unsetCursor();
    if (isClick) {
        clickAt(event->position(), event->button(), event->modifiers());
    }
}

void OrbitView::wheelEvent(QWheelEvent* event) {
    if (isAvailable() && event->angleDelta().y() != 0) {
        const Vec3 pivot = pivotAt(event->position());
        const double notches = event->angleDelta().y() / anglePerNotch;
        moveCamera([&](OrbitCamera& moved) { moved.zoom(pivot, std::pow(zoomPerNotch, notches)); });
    }
}

void OrbitView::leaveEvent(QEvent* /*event*/) {
    hoverAt(std::nullopt);
}

bool OrbitView::eventFilter(QObject* /*watched*/, QEvent* event) {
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
