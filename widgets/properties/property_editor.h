#pragma once

#include "core/base/property.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace yardwright {

/// The control for one property: a field with its unit, a check box or a list.
class PropertyEditor : public QWidget {
    Q_OBJECT

public:
    explicit PropertyEditor(Property property, QWidget* parent = nullptr);
    ~PropertyEditor() override;

    /// Whether this control can show that property in place of its own.
    [[nodiscard]] bool suits(const Property& property) const;

    /// Text that the user is typing stays.
    void display(Property property);

signals:
    /// The user has entered a value: why it was refused, or nothing if it was taken.
    void entered(const QString& refusal);

    /// The user has ended typing with Enter or Escape.
    void done();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// Both are false if the value was refused.
    bool enterText();
    bool enter(const Result<FieldValue>& value);
    void showValue();

    Property property_;
    QLineEdit* field_ = nullptr;
    QComboBox* list_ = nullptr;
    QCheckBox* box_ = nullptr;
    bool byKeys_ = false; ///< The list was last worked by the keyboard, and so keeps the focus.
};

} // namespace yardwright
