#include "core/io/scene_file.h"
#include "editor/app/crowd/crowd_workspace.h"
#include "tests/e2e/saving_user.h"
#include "tests/support/scenes_with_files.h"
#include "tests/support/small_station.h"
#include "widgets/keyboard/keyboard_focus.h"

#include <QtWidgets>

namespace yardwright {
namespace {

/// Qt's own pieces of a control are worked through that control, and a dock's buttons through the View menu.
bool isPiece(const QWidget* widget) {
    return widget->focusProxy() != nullptr || inheritsAny<QScrollBar, QHeaderView, QScrollArea, QMenuBar>(widget) ||
           inheritsAny<QLineEdit, QTabBar>(widget->parent()) || widget->inherits("QTableCornerButton") ||
           widget->inherits("QDockWidgetTitleButton") || widget->inherits("QToolBarExtension");
}

bool isControl(const QWidget* widget) {
    return !isPiece(widget) && widget->isEnabled() && !widget->visibleRegion().isEmpty() &&
           (inheritsAny<QAbstractButton, QAbstractSlider, QAbstractSpinBox, QAbstractItemView, QComboBox, QLineEdit,
                        QTabBar>(widget) ||
            (widget->focusPolicy() != Qt::NoFocus && !inheritsAny<QLabel>(widget)));
}

bool hasName(QWidget* widget) {
    const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(widget);
    // Qt calls a list by its choice, and leaves its name to a label.
    if (inheritsAny<QComboBox>(widget)) {
        return !widget->accessibleName().isEmpty() || !seen->relations(QAccessible::Label).isEmpty();
    }
    return seen->text(QAccessible::Name).contains(QRegularExpression(R"([\p{L}\p{N}])"));
}

bool isInAMenu(const QWidget* widget) {
    const auto* button = qobject_cast<const QToolButton*>(widget);
    return button != nullptr && button->defaultAction() != nullptr &&
           std::ranges::any_of(button->defaultAction()->associatedObjects(), inheritsAny<QMenu>);
}

/// Tab stops at one of a group, and the arrows go on from there.
bool reaches(const QWidgetList& round, const QWidget* control) {
    const auto* button = qobject_cast<const QAbstractButton*>(control);
    return round.contains(control) || (button != nullptr && button->group() != nullptr &&
                                       std::ranges::any_of(button->group()->buttons(), [&round](const QWidget* other) {
                                           return round.contains(other);
                                       }));
}

std::string described(const QWidget* widget) {
    std::string words = (widget->property("text").toString() + widget->toolTip()).left(40).toStdString();
    for (; widget != nullptr && !inheritsAny<QMainWindow>(widget); widget = widget->parentWidget()) {
        words += fmt::format(" < {} {}{}", widget->metaObject()->className(), widget->objectName().toStdString(),
                             widget->accessibleName().toStdString());
    }
    return words;
}

class Keyboard : public SavingTest {
protected:
    /// All that a key comes to before it is back where it began.
    QWidgetList roundOf(const QWidget& top, Qt::Key step, Qt::KeyboardModifiers modifiers = {}) {
        QWidgetList round;
        for (key(step, modifiers); !round.contains(top.focusWidget()); key(step, modifiers)) {
            round << top.focusWidget();
        }
        if (round.front() != top.focusWidget()) {
            faults.insert("a trap: " + described(top.focusWidget()));
        }
        return round;
    }

    void inspect(const QWidget& top) {
        QApplication::processEvents();
        QWidgetList controls = top.findChildren<QWidget*>();
        controls.removeIf([&top](const QWidget* each) { return each->window() != &top || !isControl(each); });
        const QWidgetList forward = roundOf(top, Qt::Key_Tab);
        const QWidgetList backward = roundOf(top, Qt::Key_Backtab, Qt::ShiftModifier);
        for (QWidget* control : controls) {
            inspected.insert(described(control) + fmt::to_string(fmt::ptr(control)));
            if (!hasName(control)) {
                faults.insert("no name: " + described(control));
            }
            if (!(reaches(forward, control) && reaches(backward, control)) && !isInAMenu(control)) {
                faults.insert("out of reach: " + described(control));
            }
        }
    }

    /// With each tab of the docks and the panels in front in turn.
    void inspectWithTabs(const QWidget& top) {
        inspect(top);
        for (const QPointer<QTabBar> tabs : top.findChildren<QTabBar*>()) {
            for (int tab = 0; tabs && !tabs->visibleRegion().isEmpty() && tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                QApplication::processEvents();
                const auto* front = top.findChild<QTabWidget*>();
                inheritsAny<QMainWindow>(tabs->parent()) && front != nullptr ? inspectInnerTabs(top) : inspect(top);
            }
        }
    }

    void inspectInnerTabs(const QWidget& top) {
        inspect(top);
        for (QTabWidget* pages : top.findChildren<QTabWidget*>()) {
            for (int page = 0; !pages->visibleRegion().isEmpty() && page < pages->count(); ++page) {
                pages->setCurrentIndex(page);
                inspect(top);
            }
        }
    }

    /// Opens every dialog that an action on offer leads to, and each tool's options.
    void inspectActions() {
        answerAny = [this](QWidget* dialog) {
            if (!inheritsAny<QFileDialog>(dialog)) { // That is Qt's or the desktop's.
                dialogs.insert(dialog->windowTitle().toStdString());
                inspectWithTabs(*dialog);
            }
            qobject_cast<QDialog*>(dialog)->reject();
        };
        for (QAction* action : window.findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
            const bool isTool = action->actionGroup() != nullptr && !action->objectName().startsWith("workspace");
            if (action->isEnabled() && (isTool || action->text().endsWith("…"))) {
                action->trigger();
                isTool ? inspect(window) : QApplication::processEvents();
            }
        }
    }

    /// The first of each kind, for its properties.
    void inspectSelections() {
        const Scene all = scene();
        forEachTable(
            [this](const auto& table) {
                if (!table.empty()) {
                    window.document().select({{(*table.begin())->id}});
                    inspect(window);
                }
            },
            all);
    }

    void trigger(const QString& id) { window.findChild<QAction*>(id)->trigger(); }

    void expectNoFaults(std::size_t leastControls) {
        for (const std::string& fault : faults) {
            ADD_FAILURE() << fault;
        }
        EXPECT_GE(inspected.size(), leastControls);
    }

    std::set<std::string> faults;
    std::set<std::string> inspected;
    std::set<std::string> dialogs;
};

TEST_F(Keyboard, ReachesAndNamesAllOfTheYard) {
    inspect(window);
    open(YARDWRIGHT_TEST_FILES "/version3.yard");
    views.viewport->hide();
    inspectSelections();
    inspectActions();
    trigger("examples/sorting-hump.yard");
    trigger("select");
    inspectWithTabs(window);
    inspectActions();
    open(YARDWRIGHT_TEST_FILES "/version5.yard");
    trigger("select");
    inspectSelections();
    views.viewport->show();
    inspectWithTabs(window);
    expectNoFaults(200);
    EXPECT_GE(dialogs.size(), 8U) << testing::PrintToString(dialogs);
}

TEST_F(Keyboard, ReachesAndNamesAllOfADrive) {
    trigger("examples/shunting-sidings.yard");
    views.viewport->hide();
    trigger("drive");
    ASSERT_TRUE(QTest::qWaitFor([this] { return window.findChild<QAction*>("notch-up")->isEnabled(); }, patience));
    inspectWithTabs(window);
    expectNoFaults(60);
}

TEST_F(Keyboard, ReachesAndNamesAllOfSpheres) {
    begin(yardWithShed());
    trigger("workspace-spheres");
    ASSERT_TRUE(QTest::qWaitFor([this] { return !window.spheres().surveyor.isBusy(); }, patience));
    inspectWithTabs(window);
    inspectActions();
    open(YARDWRIGHT_TEST_FILES "/version5.yard");
    window.document().select({{(*scene().cloths.begin())->id}});
    trigger("workspace-spheres");
    inspectWithTabs(window);
    inspectActions();
    expectNoFaults(50);
}

TEST_F(Keyboard, ReachesAndNamesAllOfCrowd) {
    begin(withSmallStation(straightYard()));
    window.crowd().viewport->hide();
    inspectSelections();
    inspectActions();
    window.crowd().runTo(5.0);
    ASSERT_TRUE(QTest::qWaitFor([this] { return !window.crowd().isBusy(); }, patience));
    inspectWithTabs(window);
    expectNoFaults(120);
}

TEST_F(Keyboard, ReachesAndNamesAllOfTheDialogsThatFilesLeadTo) {
    must(AutosaveEntry({"Lost"}).write(straightYard()));
    trigger("new");
    answerAny = [this](QWidget* dialog) {
        dialogs.insert(dialog->windowTitle().toStdString());
        inspectWithTabs(*dialog);
        qobject_cast<QDialog*>(dialog)->reject();
    };
    trigger("recover");
    open(shedFile);
    open(folder.file("survey.dxf", surveyDxf()));
    window.files().warn({{"One"}, {"Two"}});
    QApplication::processEvents();
    click(onButton("Show all 2"));
    revise(window, 1);
    trigger("new");
    expectNoFaults(15);
    EXPECT_EQ(dialogs.size(), 5U) << testing::PrintToString(dialogs);
}

TEST_F(Keyboard, OneKeyGoesRoundThePanelsAndShowsWhereItIs) {
    begin(humpYard());
    const QWidgetList round = roundOf(window, Qt::Key_F6, Qt::ControlModifier);
    for (const QDockWidget* dock : views.findChildren<QDockWidget*>()) {
        EXPECT_EQ(std::ranges::count_if(round, [dock](const QWidget* stop) { return dock->isAncestorOf(stop); }), 1)
            << dock->objectName().toStdString();
    }
    ASSERT_TRUE(round.contains(views.plan));
    EXPECT_EQ(round.mid(0, 2), (QWidgetList{views.viewport, views.profile})) << "as they lie on the screen";
    for (qsizetype left = round.size(); left > 0 && !views.plan->hasFocus(); --left) {
        key(Qt::Key_F6, Qt::ControlModifier | Qt::ShiftModifier);
        QApplication::processEvents();
        EXPECT_FALSE(window.focusWidget()->visibleRegion().isEmpty()) << described(window.focusWidget());
    }
    const auto corner = [this] { return views.plan->grab({0, 0, 1, 1}).toImage().pixelColor(0, 0); };
    const QColor ring = corner();
    EXPECT_GT(ring.blue(), ring.red() + 100);
    click(at(views.plan, {20.0, 20.0}));
    EXPECT_NE(corner(), ring);
    expectNoFaults(0);
}

TEST_F(Keyboard, TabGoesThroughPropertiesFromTheTopAndArrowsStayWithAList) {
    trigger("examples/shunting-sidings.yard");
    window.document().select({{(*scene().vehicles.begin())->id}});
    QApplication::processEvents();
    views.plan->setFocus();
    QWidgetList rows = roundOf(window, Qt::Key_Tab);
    rows.removeIf([this](const QWidget* stop) { return !views.properties->isAncestorOf(stop); });
    ASSERT_GT(rows.size(), 4);
    EXPECT_TRUE(std::ranges::is_sorted(rows, {}, [](const QWidget* row) { return row->mapToGlobal(QPoint()).y(); }));

    trigger("drive");
    ASSERT_TRUE(QTest::qWaitFor([this] { return window.findChild<QAction*>("notch-up")->isEnabled(); }, patience));
    for (int left = 20; left > 0 && !views.outline->hasFocus(); --left) {
        key(Qt::Key_F6, Qt::ControlModifier);
    }
    const QModelIndex before = views.outline->currentIndex();
    key(Qt::Key_Up);
    EXPECT_NE(views.outline->currentIndex(), before);
}

} // namespace
} // namespace yardwright
