#include "widgets/keyboard/focus_order.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QScrollArea>
#include <QTabBar>
#include <QToolBar>

namespace yardwright {
namespace {

void addInOrder(const QLayout& layout, QWidgetList& widgets) {
    for (int i = 0; i < layout.count(); ++i) {
        if (QLayoutItem* item = layout.itemAt(i); item->widget() != nullptr) {
            widgets << item->widget();
        } else if (item->layout() != nullptr) {
            addInOrder(*item->layout(), widgets);
        }
    }
}

/// The bars above and below are rows, and all between them is read in columns.
QWidgetList partsOf(const QMainWindow& window) {
    const auto place = [&window](QWidget* part) {
        auto* bar = qobject_cast<QToolBar*>(part);
        const Qt::ToolBarArea area = bar != nullptr ? window.toolBarArea(bar) : Qt::NoToolBarArea;
        return area == Qt::TopToolBarArea || area == Qt::BottomToolBarArea
                   ? std::tuple(area == Qt::TopToolBarArea ? 0 : 2, part->y(), part->x())
                   : std::tuple(1, part->x(), part->y());
    };
    QWidgetList parts = window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    // Qt keeps a dock that is behind another on show, but outside the window.
    parts.removeIf([](const QWidget* part) { return part->geometry().right() < 0; });
    std::ranges::stable_sort(parts, {}, place);
    return parts;
}

QWidgetList partsOf(const QWidget& parent) {
    if (const auto* window = qobject_cast<const QMainWindow*>(&parent)) {
        return partsOf(*window);
    }
    QWidgetList parts;
    if (parent.layout() != nullptr) {
        addInOrder(*parent.layout(), parts);
    }
    QWidgetList others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&parts](const QWidget* other) { return parts.contains(other); });
    std::ranges::stable_sort(others, {}, [](const QWidget* other) { return std::pair(other->y(), other->x()); });
    return parts + others;
}

bool isStop(const QWidget& widget) {
    return widget.isVisible() && widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) != 0 &&
           widget.focusProxy() == nullptr && qobject_cast<const QScrollArea*>(&widget) == nullptr;
}

/// The widget with the focus keeps its place among them, even as it is being hidden.
void addStops(QWidget& widget, const QWidget* focused, QWidgetList& stops) {
    if (&widget == focused || isStop(widget)) {
        stops << &widget;
    }
    for (QWidget* part : partsOf(widget)) {
        if (!part->isWindow() && (part->isVisible() || part->isAncestorOf(focused))) {
            addStops(*part, focused, stops);
        }
    }
}

/// All but the one at `start`, going round from there. With -1 it is all of them.
QWidgetList goingRound(QWidgetList all, qsizetype start, bool forward) {
    all = all.mid(start + 1) + all.mid(0, std::max<qsizetype>(start, 0));
    if (!forward) {
        std::ranges::reverse(all);
    }
    return all;
}

/// How far down a dock is, and then which tab. That of one behind another is told only by its tab bar.
std::pair<int, int> placeOf(const QDockWidget* dock) {
    for (const QTabBar* tabs : dock->parent()->findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == dock->windowTitle()) {
                return {tabs->y(), tab};
            }
        }
    }
    return {dock->y(), 0};
}

/// The views in the middle of a workspace, or all of it if it has none.
QWidgetList viewsOf(QWidget& centre) {
    QWidgetList views;
    addStops(centre, nullptr, views);
    views.removeIf([](const QWidget* stop) {
        return stop->focusPolicy() != Qt::StrongFocus || stop->inherits("QAbstractButton");
    });
    return views.isEmpty() ? QWidgetList{&centre} : views;
}

/// In an order that does not depend on which docks are in front.
QWidgetList panelsOf(const QMainWindow& workspace) {
    QWidgetList panels = partsOf(workspace);
    panels.removeIf([](const QWidget* part) { return qobject_cast<const QToolBar*>(part) == nullptr; });
    QList<QDockWidget*> docks = workspace.findChildren<QDockWidget*>();
    std::ranges::sort(docks, {}, placeOf);
    for (const Qt::DockWidgetArea area :
         {Qt::LeftDockWidgetArea, Qt::TopDockWidgetArea, Qt::BottomDockWidgetArea, Qt::RightDockWidgetArea}) {
        if (area == Qt::BottomDockWidgetArea) {
            panels << viewsOf(*workspace.centralWidget());
        }
        for (QDockWidget* dock : docks) {
            if (workspace.dockWidgetArea(dock) == area) {
                panels << dock;
            }
        }
    }
    return panels;
}

} // namespace

bool focusNextControl(QWidget& window, bool forward) {
    QWidgetList stops;
    addStops(window, window.focusWidget(), stops);
    const QWidgetList others = goingRound(stops, stops.indexOf(window.focusWidget()), forward);
    if (!others.isEmpty()) {
        others.front()->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    }
    return !others.isEmpty();
}

void focusNextPanel(QWidget& workspace, bool forward) {
    const auto* window = qobject_cast<const QMainWindow*>(&workspace);
    const QWidgetList panels = window != nullptr ? panelsOf(*window) : QWidgetList();
    const auto now = std::ranges::find_if(
        panels, [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
    for (QWidget* panel : goingRound(panels, now == panels.end() ? -1 : now - panels.begin(), forward)) {
        QWidgetList stops;
        addStops(*panel, nullptr, stops);
        if (stops.isEmpty()) {
            continue;
        }
        // A view or a list is what a panel is for, even where a banner's buttons come first.
        const auto main = std::ranges::find_if(
            stops, [](const QWidget* stop) { return qobject_cast<const QAbstractButton*>(stop) == nullptr; });
        panel->raise();
        panel->activateWindow();
        (main != stops.end() ? *main : stops.front())->setFocus(Qt::TabFocusReason);
        return;
    }
}

} // namespace yardwright
