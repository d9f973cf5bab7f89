#include "widgets/properties/property_panel.h"

#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>

namespace yardwright {

PropertyPanel::PropertyPanel(QWidget* parent)
    : QScrollArea(parent), title_(new QLabel), refusal_(new QLabel(this)), form_(new QFormLayout) {
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(230);
    QFont bold = font();
    bold.setBold(true);
    title_->setFont(bold);
    for (QLabel* label : {title_, refusal_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    refusal_->setObjectName("refusal");
    refusal_->hide();
    form_->setVerticalSpacing(3);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 6, 6, 6);
    layout->addWidget(title_);
    layout->addLayout(form_);
    layout->addStretch();
    setWidget(page);
}

void PropertyPanel::addButton(QAction* action) {
    auto* button = new QPushButton(action->text());
    auto* layout = qobject_cast<QVBoxLayout*>(widget()->layout());
    layout->insertWidget(layout->count() - 1, button);
    button->setVisible(action->isVisible());
    button->setFocusPolicy(Qt::TabFocus);
    connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
}

void PropertyPanel::display(PropertySheet sheet) {
    // Taking a half-typed field away enters its value, and the edit leads back here.
    if (rebuilding_) {
        overdue_ = std::move(sheet);
        return;
    }
    title_->setText(toQString(sheet.title));
    title_->setVisible(!sheet.title.empty());
    const auto suits = [](const PropertyEditor* editor, const Property& property) { return editor->suits(property); };
    if (!std::ranges::equal(editors_, sheet.properties, suits)) {
        {
            const QScopedValueRollback busy(rebuilding_, true);
            rebuild(sheet);
        }
        if (overdue_) {
            display(*std::exchange(overdue_, std::nullopt));
        }
        return;
    }
    for (std::size_t i = 0; i < editors_.size(); ++i) {
        editors_[i]->display(std::move(sheet.properties[i]));
    }
}

void PropertyPanel::rebuild(const PropertySheet& sheet) {
    const QWidget* focused = QApplication::focusWidget();
    const bool onRow = std::ranges::count(editors_, focused, &QWidget::focusProxy) > 0;
    const QString focusedKey = onRow ? focused->objectName() : QString();
    clearRefusal();
    editors_.clear();
    while (form_->rowCount() > 0) {
        const QFormLayout::TakeRowResult row = form_->takeRow(0);
        for (const QLayoutItem* item : {row.labelItem, row.fieldItem}) {
            // One of these may be the control whose entry has led here.
            if (const auto* editor = qobject_cast<PropertyEditor*>(item->widget())) {
                disconnect(editor, &PropertyEditor::entered, this, nullptr);
            }
            item->widget()->hide();
            item->widget()->deleteLater();
            delete item;
        }
    }
    for (const Property& property : sheet.properties) {
        auto* editor = editors_.emplace_back(new PropertyEditor(property));
        form_->addRow(toQString(property.info.label), editor);
        // Qt would show them only on its next turn, and the panel would flicker.
        form_->labelForField(editor)->show();
        editor->show();
        if (onRow && editor->focusProxy()->objectName() == focusedKey) {
            editor->setFocus();
        }
        connect(editor, &PropertyEditor::done, this, &PropertyPanel::done);
        connect(editor, &PropertyEditor::entered, this, [this, editor](const QString& refusal) {
            showRefusal(editor, refusal);
            emit entered();
        });
    }
}

bool PropertyPanel::hasRefusal() const {
    return form_->indexOf(refusal_) >= 0;
}

void PropertyPanel::clearRefusal() {
    if (hasRefusal()) {
        delete form_->takeRow(refusal_).fieldItem;
        refusal_->hide();
    }
}

void PropertyPanel::showRefusal(const PropertyEditor* editor, const QString& refusal) {
    clearRefusal();
    if (!refusal.isEmpty()) {
        refusal_->setText(refusal);
        setInk(*refusal_, Ink::Error);
        form_->insertRow(static_cast<int>(std::ranges::find(editors_, editor) - editors_.begin()) + 1, refusal_);
        refusal_->show();
    }
}

} // namespace yardwright
