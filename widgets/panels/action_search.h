#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace yardwright {

// Properties of an action in another language, by which the search finds it in English too.
inline constexpr const char* englishNameProperty = "englishName";
inline constexpr const char* englishTipProperty = "englishTip";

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
