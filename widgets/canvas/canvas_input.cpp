#include "widgets/canvas/canvas.h"
#include "widgets/canvas/list_painter.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>

namespace yardwright {

bool Canvas::event(QEvent* event) {
    // Tab moves between a gesture's figures while there are any, and otherwise between widgets as usual.
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab && typist_ &&
        typist_('\t')) {
        return true;
    }
    return QWidget::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    mouse_ = event->position();
    fitted_ = false;
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceHeld_)) {
        panning_ = true;
    } else if (event->button() == Qt::LeftButton) {
        emit pressed(pointerAt(event->position(), event->modifiers()));
    } else if (event->button() == Qt::RightButton) {
        emit rightClicked(pointerAt(event->position(), event->modifiers()));
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF step = event->position() - mouse_.value_or(event->position());
    mouse_ = event->position();
    if (panning_) {
        view_.pan(toVector(step));
        emit panned();
        update();
    } else {
        emit moved(pointerAt(event->position(), event->modifiers()));
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(panning_, false) && event->button() == Qt::LeftButton) {
        emit released(pointerAt(event->position(), event->modifiers()));
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !spaceHeld_) {
        emit doubleClicked(pointerAt(event->position(), event->modifiers()));
    } else {
        mousePressEvent(event);
    }
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double perNotch = 1.25;
    const double factor = std::pow(perNotch, event->angleDelta().y() / 120.0);
    view_.zoom(toVector(event->position()), zoomFactor(factor, event->modifiers()));
    fitted_ = false;
    emit zoomed();
    update();
}

void Canvas::enterEvent(QEnterEvent* /*event*/) {
    // Space and typed numbers belong to the view under the mouse, unless a field is being typed in.
    if (qobject_cast<QLineEdit*>(QApplication::focusWidget()) == nullptr && isActiveWindow()) {
        setFocus(Qt::MouseFocusReason);
    }
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    emit left();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const char character = event->key() == Qt::Key_Backspace ? '\b' : event->text().append(' ').front().toLatin1();
    if (event->key() == Qt::Key_Space) {
        setSpaceHeld(true);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit confirmed();
    } else if (!typist_ || !typist_(character)) {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        setSpaceHeld(false);
    }
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    setSpaceHeld(false);
}

void Canvas::setSpaceHeld(bool held) {
    if (std::exchange(spaceHeld_, held) == held) {
        return;
    }
    if (held) {
        QGuiApplication::setOverrideCursor(Qt::OpenHandCursor);
    } else {
        QGuiApplication::restoreOverrideCursor();
    }
}

} // namespace yardwright
