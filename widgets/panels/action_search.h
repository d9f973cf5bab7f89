#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace yardwright {

/// Finds an action by any words of its name or tooltip. After it is accepted, `chosen` is the one to run.
class ActionSearch : public QDialog {
    Q_OBJECT

public:
    ActionSearch(QList<QAction*> actions, QWidget* parent);

    [[nodiscard]] QAction* chosen() const;

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void search();

    QList<QAction*> actions_;
    QList<QAction*> found_;
    QLineEdit* words_;
    QTreeWidget* list_;
};

} // namespace yardwright
