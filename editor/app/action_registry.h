#pragma once

#include <QAction>
#include <QMenu>

#include <functional>
#include <vector>

namespace yardwright {

struct ActionSpec {
    QString id; ///< The action's object name.
    QString text;
    QString icon;
    QList<QKeySequence> shortcuts;
    QString tip;
};

/// Every action of the window. Menus, tool bars, shortcuts and the search all use these.
class ActionRegistry {
public:
    explicit ActionRegistry(QWidget& window) : window_(window) {}

    /// Adds it to the menu. It is enabled while `available` says so, which is asked on each `refresh`.
    QAction* add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run,
                 std::function<bool()> available = {});

    /// Lists an action that Qt has made.
    void adopt(QMenu* menu, QAction* action, std::function<bool()> available = {});

    void refresh();

    /// The action, which must exist.
    [[nodiscard]] QAction* at(const QString& id) const;
    [[nodiscard]] const QList<QAction*>& all() const { return actions_; }

private:
    QWidget& window_;
    QList<QAction*> actions_;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
};

} // namespace yardwright
