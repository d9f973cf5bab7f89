#pragma once

#include "tests/e2e/saving_user.h"
#include "tests/support/random_edits.h"

class QAbstractItemView;
class QFileDialog;

namespace yardwright {

/// Does at random whatever the window offers, and answers the dialogs that follow.
class RandomUser : public SavingTest {
protected:
    RandomUser();

    /// One action, which leaves the scene open.
    void act();

    /// Replaces the scene: with an example, a saved scene or an empty one.
    void startAfresh();

    RandomEditor random{0};
    std::vector<std::string> done;     ///< Since the last fresh start.
    std::set<QString> triggered;       ///< The actions' ids.
    std::map<std::string, int> counts; ///< By kind of action.

private:
    template <typename Items>
    auto anyOf(const Items& items) {
        return *std::next(items.begin(), static_cast<std::ptrdiff_t>(random.below(std::size_t(items.size()))));
    }

    void note(const std::string& kind, const QString& what);
    void triggerAny(bool orTool = true);
    void triggerOne(const QList<QAction*>& actions);
    void selectAny();
    void gesture();
    QPoint placeIn(const QWidget& view);
    void anyKey();
    void useControlIn(const QWidget& parent);
    void useList(QAbstractItemView& list);
    void typeInto(QWidget& field, const QString& old);
    void answer(QWidget& dialog);
    void chooseFile(QFileDialog& dialog);
    void closeWhatWaits();

    QStringList samples_;
    int outputs_ = 0;
    int depth_ = 0; ///< Of the dialogs that are being answered.
    QTimer watch_;
};

} // namespace yardwright
