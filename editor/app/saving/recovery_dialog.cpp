#include "editor/app/saving/recovery_dialog.h"

#include "widgets/text.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace yardwright {

RecoveryDialog::RecoveryDialog(std::vector<std::shared_ptr<AutosaveEntry>> entries, QWidget* parent)
    : QDialog(parent), entries_(std::move(entries)), list_(new QTreeWidget) {
    setWindowTitle(tr("Recover unsaved work"));
    auto* text = new QLabel(tr("Yardwright was stopped before this work was saved. Recovering it changes none of your "
                               "files until you save. What you leave for later stays in the File menu."));
    text->setWordWrap(true);
    list_->setAccessibleName(tr("Autosaves"));
    list_->setHeaderLabels({tr("Scene"), tr("Autosaved"), tr("Its file")});
    list_->setRootIsDecorated(false);
    list_->setAllColumnsShowFocus(true);
    list_->setTextElideMode(Qt::ElideMiddle);
    for (const auto& entry : entries_) {
        addRow(*entry);
    }
    for (const int column : {0, 1}) {
        list_->resizeColumnToContents(column);
        list_->setColumnWidth(column, std::min(list_->columnWidth(column) + 16, 280));
    }
    list_->setCurrentItem(list_->topLevelItem(0));

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("&Recover"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QPushButton* discard = buttons->addButton(tr("&Discard"), QDialogButtonBox::DestructiveRole);
    buttons->addButton(tr("&Later"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(discard, &QPushButton::clicked, this, &RecoveryDialog::discardChosen);
    connect(list_, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);

    auto* column = new QVBoxLayout(this);
    column->addWidget(text);
    column->addWidget(list_);
    column->addWidget(buttons);
    resize(720, 280);
}

void RecoveryDialog::addRow(const AutosaveEntry& entry) {
    const AutosaveOrigin& origin = entry.origin();
    const QString file = origin.path.isEmpty()                                  ? tr("Never saved")
                         : QFileInfo(origin.path).lastModified() > entry.time() ? tr("%1 (newer)").arg(origin.path)
                                                                                : origin.path;
    auto* row = new QTreeWidgetItem(list_, {origin.name, entry.time().toString("yyyy-MM-dd HH:mm:ss"), file});
    row->setToolTip(2, asRichText(file));
}

std::shared_ptr<AutosaveEntry> RecoveryDialog::chosen() const {
    return entries_.at(static_cast<std::size_t>(list_->currentIndex().row()));
}

void RecoveryDialog::discardChosen() {
    const std::shared_ptr<AutosaveEntry> entry = chosen();
    entry->remove();
    std::erase(entries_, entry);
    delete list_->currentItem();
    if (entries_.empty()) {
        reject();
    }
}

} // namespace yardwright
