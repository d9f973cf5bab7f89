// What the tool bars of all workspaces have in common.
#pragma once

#include <QMainWindow>
#include <QToolBar>
#include <QToolButton>

namespace yardwright {

inline QToolBar* addBar(QMainWindow& workspace, const char* name, Qt::ToolBarArea area = Qt::TopToolBarArea) {
    auto* bar = new QToolBar(name);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    workspace.addToolBar(area, bar);
    return bar;
}

/// Adds a button that says its name beside its icon.
inline void addNamed(QToolBar& bar, QAction* action) {
    bar.addAction(action);
    qobject_cast<QToolButton*>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace yardwright
