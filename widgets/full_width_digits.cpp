#include "widgets/full_width_digits.h"

#include "core/base/text.h"
#include "widgets/text.h"

#include <QAbstractSpinBox>
#include <QCoreApplication>
#include <QKeyEvent>

namespace yardwright {
namespace {

QString narrowed(const QString& typed) {
    return toQString(halfWidth(typed.toStdString()));
}

class DigitFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool types = event->type() == QEvent::InputMethod || event->type() == QEvent::KeyPress;
        if (!types || qobject_cast<QAbstractSpinBox*>(watched) == nullptr) {
            return false;
        }
        if (event->type() == QEvent::InputMethod) {
            auto* input = static_cast<QInputMethodEvent*>(event);
            input->setCommitString(narrowed(input->commitString()), input->replacementStart(),
                                   input->replacementLength());
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        QKeyEvent plain(QEvent::KeyPress, key->key(), key->modifiers(), narrowed(key->text()));
        return plain.text() != key->text() && QCoreApplication::sendEvent(watched, &plain);
    }
};

} // namespace

void acceptFullWidthDigits() {
    QCoreApplication::instance()->installEventFilter(new DigitFilter(QCoreApplication::instance()));
}

} // namespace yardwright
