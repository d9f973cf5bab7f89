#include "widgets/keyboard/keyboard_focus.h"

#include "widgets/theme/theme.h"

#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>
#include <QPainter>
#include <QTabBar>

namespace yardwright {
namespace {

/// It lies on the control as its child, and so moves and scrolls with it.
class Ring : public QWidget {
public:
    explicit Ring(QWidget& control) : QWidget(&control) {
        setObjectName("focus-ring");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        fit();
        show();
        control.installEventFilter(this);
    }

private:
    void fit() {
        constexpr int thickness = 2;
        setGeometry(parentWidget()->rect());
        setMask(QRegion(rect()) - rect().adjusted(thickness, thickness, -thickness, -thickness));
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            fit();
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect(rect(), colourOf(Ink::Selected, QApplication::palette()));
    }
};

bool movesAbout(const QKeyEvent& key) {
    return key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown && !key.modifiers().testFlag(Qt::AltModifier);
}

} // namespace

KeyboardFocus::KeyboardFocus(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool KeyboardFocus::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) { // It comes before every key.
        keyCameLast_ = true;
        if (byKeys_ && movesAbout(*static_cast<QKeyEvent*>(event)) &&
            inheritsAny<QAbstractItemView, QAbstractSlider, QComboBox, QTabBar>(watched)) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::MouseButtonPress) {
        keyCameLast_ = byKeys_ = false;
        mark(nullptr);
    } else if (event->type() == QEvent::FocusIn && watched == QApplication::focusWidget()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        const bool tabbed = keyCameLast_ && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
        byKeys_ = tabbed || (byKeys_ && reason != Qt::MouseFocusReason);
        mark(byKeys_ && !inheritsAny<QMenu, QMenuBar>(watched) ? QApplication::focusWidget() : nullptr);
    }
    return false;
}

void KeyboardFocus::mark(QWidget* control) {
    if (ring_) {
        ring_->hide();
        ring_->deleteLater();
    }
    ring_ = control != nullptr ? new Ring(*control) : nullptr;
}

} // namespace yardwright
