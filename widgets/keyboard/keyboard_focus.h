#pragma once

#include <QPointer>
#include <QWidget>

namespace yardwright {

template <typename... Kinds>
bool inheritsAny(const QObject* object) {
    return (... || (qobject_cast<const Kinds*>(object) != nullptr));
}

/// From when a key moves the focus until the mouse is used, this draws a ring round the control that has it, and keeps
/// the window's shortcuts from taking the keys that move about in a list.
class KeyboardFocus : public QObject {
public:
    explicit KeyboardFocus(QObject* parent);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mark(QWidget* control);

    QPointer<QWidget> ring_;
    bool keyCameLast_ = false;
    bool byKeys_ = false;
};

} // namespace yardwright
