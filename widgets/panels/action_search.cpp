#include "widgets/panels/action_search.h"

#include <QAction>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace yardwright {

ActionSearch::ActionSearch(QList<QAction*> actions, QWidget* parent)
    : QDialog(parent), actions_(std::move(actions)), words_(new QLineEdit), list_(new QTreeWidget) {
    setWindowTitle(tr("Search actions"));
    words_->setPlaceholderText(tr("Type to search; Enter runs the action"));
    words_->setAccessibleName(windowTitle());
    words_->installEventFilter(this);
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setAccessibleName(tr("Actions"));
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(words_);
    layout->addWidget(list_);
    resize(460, 380);
    connect(words_, &QLineEdit::textChanged, this, &ActionSearch::search);
    connect(words_, &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(list_, &QTreeWidget::itemClicked, this, &QDialog::accept);
    connect(list_, &QTreeWidget::itemActivated, this, &QDialog::accept);
    search();
}

QAction* ActionSearch::chosen() const {
    return found_.value(list_->currentIndex().row());
}

void ActionSearch::search() {
    const QStringList words = words_->text().normalized(QString::NormalizationForm_KC).split(' ', Qt::SkipEmptyParts);
    const auto nameOf = [](const QAction* action) {
        return action->iconText() + ' ' + action->property(englishNameProperty).toString().remove('&');
    };
    const auto matches = [&words](const QString& shown) {
        const QString text = shown.normalized(QString::NormalizationForm_KC);
        return std::ranges::all_of(words,
                                   [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    found_ = actions_;
    found_.removeIf([&](const QAction* action) {
        return !action->isEnabled() || !matches(nameOf(action) + ' ' + action->toolTip() + ' ' +
                                                action->property(englishTipProperty).toString());
    });
    std::ranges::stable_partition(found_, [&](const QAction* action) { return matches(nameOf(action)); });
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    list_->clear();
    for (const QAction* action : found_) {
        auto* item =
            new QTreeWidgetItem(list_, {action->iconText(), action->shortcut().toString(QKeySequence::NativeText)});
        item->setIcon(0, action->icon().isNull() ? blank : action->icon());
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

bool ActionSearch::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Up || key == Qt::Key_Down) && QCoreApplication::sendEvent(list_, event);
}

} // namespace yardwright
