#include "widgets/panels/banner.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace yardwright {

Banner::Banner(QWidget* parent) : QFrame(parent), text_(new QLabel), more_(new QPushButton) {
    QPalette tinted;
    tinted.setColor(QPalette::Window, QColor(242, 192, 55, 70));
    setPalette(tinted);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 6, 4);
    layout->addWidget(text_, 1);
    layout->addWidget(more_);
    layout->addWidget(dismiss);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(more_, &QPushButton::clicked, this, [this] {
        QDialog dialog(window());
        dialog.setWindowTitle(tr("Warnings"));
        auto* list = new QPlainTextEdit(warnings_.join("\n\n"));
        list->setReadOnly(true);
        list->setAccessibleName(dialog.windowTitle());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        auto* column = new QVBoxLayout(&dialog);
        column->addWidget(list);
        column->addWidget(buttons);
        dialog.resize(680, 380);
        dialog.exec();
    });
    hide();
}

void Banner::offer(QAction* action) {
    auto* button = new QPushButton(QString(action->text()).remove(QRegularExpression(R"(\(&.\)|&)")));
    qobject_cast<QHBoxLayout*>(layout())->insertWidget(1, button);
    button->setVisible(action->isEnabled());
    connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
}

void Banner::display(const QStringList& warnings) {
    warnings_ = warnings;
    text_->setText(warnings.value(0));
    more_->setText(tr("Show all %1").arg(warnings.size()));
    more_->setVisible(warnings.size() > 1);
    setVisible(!warnings.isEmpty());
}

} // namespace yardwright
