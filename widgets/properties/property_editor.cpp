#include "widgets/properties/property_editor.h"

#include "widgets/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace yardwright {

PropertyEditor::PropertyEditor(Property property, QWidget* parent) : QWidget(parent), property_(std::move(property)) {
    const FieldInfo& info = property_.info;
    QWidget* control = nullptr;
    if (std::holds_alternative<bool>(property_.value)) {
        control = box_ = new QCheckBox;
        connect(box_, &QCheckBox::clicked, this, [this](bool checked) { enter(checked); });
    } else if (!info.choices.empty()) {
        control = list_ = new QComboBox;
        list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list_->setMinimumContentsLength(7);
        for (const Choice& choice : info.choices) {
            list_->addItem(toQString(choice.label));
        }
        connect(list_, &QComboBox::activated, this, [this](int index) {
            enter(property_.info.choices.at(static_cast<std::size_t>(index)).key);
            if (!byKeys_) {
                emit done();
            }
        });
        list_->installEventFilter(this);
    } else {
        control = field_ = new QLineEdit;
        field_->setMinimumWidth(48);
        field_->installEventFilter(this);
        if (!property_.set) {
            field_->setReadOnly(true);
            field_->setFrame(false);
            QPalette unboxed;
            unboxed.setColor(QPalette::Base, Qt::transparent);
            field_->setPalette(unboxed);
        }
        connect(field_, &QLineEdit::editingFinished, this, &PropertyEditor::enterText);
    }
    control->setObjectName(toQString(info.key));
    control->setEnabled(property_.set || field_ != nullptr);
    control->setAccessibleName(toQString(info.label));
    setFocusProxy(control);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(control, 1);
    if (info.unit != Unit::None) {
        auto* unit = new QLabel(toQString(symbolOf(info.unit)));
        unit->setMinimumWidth(fontMetrics().horizontalAdvance("mm"));
        unit->setForegroundRole(QPalette::PlaceholderText);
        layout->addWidget(unit);
    }
    showValue();
}

// A half-typed field would be entered as it loses the focus, when this and its panel are half gone.
PropertyEditor::~PropertyEditor() {
    if (field_ != nullptr) {
        field_->disconnect(this);
    }
}

bool PropertyEditor::suits(const Property& property) const {
    return property.info.key == property_.info.key && property.info.label == property_.info.label &&
           property.value.index() == property_.value.index() &&
           std::ranges::equal(property.info.choices, property_.info.choices, {}, &Choice::key, &Choice::key) &&
           std::ranges::equal(property.info.choices, property_.info.choices, {}, &Choice::label, &Choice::label) &&
           static_cast<bool>(property.set) == static_cast<bool>(property_.set);
}

void PropertyEditor::display(Property property) {
    property_ = std::move(property);
    if (field_ == nullptr || !field_->isModified()) {
        showValue();
    }
}

void PropertyEditor::showValue() {
    setToolTip(asRichText(toQString(property_.info.help)));
    const auto* text = std::get_if<std::string>(&property_.value);
    if (box_ != nullptr) {
        box_->setChecked(std::get<bool>(property_.value));
    } else if (list_ != nullptr) {
        // A value that is none of the choices, such as a type from another catalogue, shows as a placeholder.
        const std::size_t index = choiceIndex(property_.info, *text);
        // A list is never narrower than its placeholder.
        list_->setPlaceholderText(index < property_.info.choices.size() ? QString() : toQString(translationOf(*text)));
        list_->setCurrentIndex(index < property_.info.choices.size() ? static_cast<int>(index) : -1);
    } else if (const QString shown =
                   toQString(text != nullptr ? (property_.set ? *text : std::string(translationOf(*text)))
                                             : formatNumber(std::get<double>(property_.value), property_.info.unit));
               shown != field_->text()) {
        field_->setText(shown);
        constexpr int seldomFits = 16; // Letters.
        field_->setToolTip(text != nullptr && shown.size() > seldomFits ? asRichText(shown) : QString());
        field_->setCursorPosition(0);
    }
}

bool PropertyEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (list_ != nullptr) {
        byKeys_ = event->type() == QEvent::KeyPress || (byKeys_ && event->type() != QEvent::MouseButtonPress);
        return false;
    }
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        if (key == Qt::Key_Escape) {
            field_->setModified(false);
            showValue();
        }
        // After a refusal the next try goes straight in.
        if (enterText()) {
            emit done();
        } else {
            field_->selectAll();
        }
    }
    return true;
}

bool PropertyEditor::enterText() {
    // An untouched field shows a rounded number, which must not replace the exact one.
    if (!field_->isModified()) {
        return true;
    }
    field_->setModified(false);
    const std::string text = field_->text().toStdString();
    if (std::holds_alternative<double>(property_.value)) {
        return enter(parseQuantity(text, property_.info.unit).map([](double number) { return FieldValue(number); }));
    }
    return enter(text);
}

bool PropertyEditor::enter(const Result<FieldValue>& value) {
    // Setting may hand this control a new property, so the function in use is a copy.
    const auto set = property_.set;
    const FieldValue before = property_.value;
    const Result<void> taken =
        value.and_then([this](const FieldValue& entered) { return validate(property_.info, entered); }).and_then([&] {
            property_.value = *value;
            return set(*value);
        });
    if (!taken) {
        property_.value = before;
    }
    showValue();
    emit entered(taken ? QString() : toQString(taken.error().cause));
    return taken.has_value();
}

} // namespace yardwright
