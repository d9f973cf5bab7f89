#include "tests/e2e/random_user.h"

#include "core/scene/bounds.h"
#include "editor/app/crowd/crowd_workspace.h"
#include "tests/support/scenes_with_files.h"
#include "tests/support/small_station.h"

#include <QtWidgets>

namespace yardwright {
namespace {

QString idOf(const QAction* action) {
    return action->objectName().isEmpty() ? action->iconText() : action->objectName();
}

bool replacesTheScene(const QAction* action) {
    return QStringList{"new", "new-station", "open", "close", "recover", "quit"}.contains(action->objectName()) ||
           action->objectName().startsWith("examples/");
}

template <typename Widget>
QList<Widget*> onShowIn(const QWidget& parent) {
    QList<Widget*> widgets = parent.findChildren<Widget*>();
    widgets.removeIf([&parent](const QWidget* each) {
        return each->window() != parent.window() || !each->isEnabled() || each->visibleRegion().isEmpty();
    });
    return widgets;
}

std::vector<Id> objectsOf(const Scene& scene) {
    std::vector<Id> objects;
    forEachTable(
        [&objects](const auto& table) {
            // A few of each kind, so that the rare kinds get their turn.
            for (std::size_t i = 0; i < table.size(); i += 1 + table.size() / 4) {
                objects.push_back((*(table.begin() + static_cast<std::ptrdiff_t>(i)))->id);
            }
        },
        scene);
    return objects;
}

} // namespace

RandomUser::RandomUser() {
    const std::filesystem::path files = YARDWRIGHT_TEST_FILES;
    must(saveScene(withSmallStation(straightYard()), folder / "station.yard"));
    must(saveScene(yardWithFiles(folder), folder / "job/shed.yard"));
    must(exportScene(humpYard(), folder / "line.xml"));
    for (const char* name : {"version3.yard", "version4.yard", "version5.yard", "siding.osm"}) {
        std::filesystem::copy(files / name, folder / name);
    }
    std::ignore = folder.file("floor.wkt", "POLYGON ((0 0, 20 0, 20 10, 0 10, 0 0))");
    std::ignore = folder.file("cuts.csv", "Wagon,Track\nW1,Track 2\n");
    for (QDirIterator each((folder / "").c_str(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        samples_ << each.next();
    }
    samples_.sort();
    answerAny = [this](QWidget* dialog) { answer(*dialog); };
    QObject::connect(&watch_, &QTimer::timeout, [this] { closeWhatWaits(); });
    watch_.start(300);
}

void RandomUser::closeWhatWaits() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    } else if (const auto* progress = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
        progress->findChild<QPushButton*>()->click();
    }
}

void RandomUser::note(const std::string& kind, const QString& what) {
    ++counts[kind];
    done.push_back(kind + " " + what.toStdString());
    if (qEnvironmentVariableIsSet("YARDWRIGHT_TRACE")) {
        std::cerr << done.back() << '\n';
    }
}

void RandomUser::startAfresh() {
    done.clear();
    QList<QAction*> actions = window.findChildren<QAction*>(Qt::FindDirectChildrenOnly);
    const std::size_t kind = random.below(10);
    actions.removeIf([kind](const QAction* each) {
        const QString id = each->objectName();
        return kind == 0 ? !QStringList{"new", "new-station", "open", "close", "recover"}.contains(id)
                         : !id.startsWith("examples/") || id.contains("verification") != (kind == 1);
    });
    window.document().history().setClean();
    if (kind < 5) {
        triggerOne(actions);
    } else {
        const QString file = anyOf(samples_.filter(".yard"));
        note("open", file);
        // From a copy, as it may be saved over.
        const QString copy = file + QString::number(++outputs_) + ".yard";
        QFile::copy(file, copy);
        window.files().open(copy);
    }
    window.showWorkspace(random.below(3) == 0         ? MainWindow::Workspace::Spheres
                         : window.crowd().isVisible() ? MainWindow::Workspace::Crowd
                                                      : MainWindow::Workspace::Yard);
    // Without a graphics card, these take most of the time.
    const bool in3d = random.below(5) == 0;
    views.viewport->setVisible(in3d);
    window.crowd().viewport->setVisible(in3d);
    QApplication::processEvents();
    // Many actions are on offer only during a run, which chance alone seldom starts.
    if (views.isVisible() && !scene().vehicles.empty() && random.below(2) == 0) {
        note("run", {});
        views.plan->setFocus();
        key(random.below(2) == 0 ? Qt::Key_G : Qt::Key_F5);
        QTest::qWait(300);
        for (std::size_t left = 15; left > 0; --left) {
            triggerAny(false);
        }
    }
}

void RandomUser::act() {
    const std::size_t kind = random.below(100);
    if (kind < 28) {
        triggerAny();
    } else if (kind < 55) {
        gesture();
    } else if (kind < 78) {
        const auto panels = onShowIn<PropertyPanel>(window);
        useControlIn(random.below(2) == 0 && !panels.isEmpty() ? static_cast<QWidget&>(*anyOf(panels)) : window);
    } else if (kind < 87) {
        selectAny();
    } else if (kind < 92) {
        anyKey();
    } else if (kind < 98) {
        note(kind < 96 ? "undo" : "redo", {});
        key(kind < 96 ? Qt::Key_Z : Qt::Key_Y, Qt::ControlModifier);
    } else {
        note("wait", {}); // So that some of the work in the background comes to its end.
        QTest::qWait(400);
    }
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    closeWhatWaits();
}

void RandomUser::triggerAny(bool orTool) {
    QList<QAction*> actions = window.findChildren<QAction*>();
    actions.removeIf([](const QAction* each) {
        // Those that a menu has made for itself open scenes, and those of no menu or bar have buttons.
        return !each->isEnabled() || !each->isVisible() || each->text().isEmpty() || replacesTheScene(each) ||
               each->menu() != nullptr || qobject_cast<QMenu*>(each->parent()) != nullptr ||
               each->associatedObjects().isEmpty();
    });
    actions.removeIf([orTool](const QAction* each) { return !orTool && each->actionGroup() != nullptr; });
    // Those that are seldom on offer must not be lost among the rest.
    QList<QAction*> untried = actions;
    untried.removeIf([this](const QAction* each) { return triggered.contains(idOf(each)); });
    QList<QAction*> tools = actions;
    tools.removeIf([](const QAction* each) { return each->actionGroup() == nullptr; });
    const std::size_t kind = random.below(3);
    triggerOne(kind == 0 && orTool ? tools : kind <= 1 && !untried.isEmpty() ? untried : actions);
}

void RandomUser::triggerOne(const QList<QAction*>& actions) {
    QAction* action = anyOf(actions);
    note("action", idOf(action));
    triggered.insert(idOf(action));
    action->trigger();
}

void RandomUser::selectAny() {
    const std::vector<Id> objects = objectsOf(scene());
    Selection picks;
    for (std::size_t left = objects.empty() ? 0 : 1 + random.below(5) / 3; left > 0; --left) {
        picks = afterClick(picks, {anyOf(objects)}, true);
    }
    note("select", picks.empty() ? "" : QString::fromStdString(nameOf(scene(), picks.front().id)));
    window.document().select(picks);
}

QPoint RandomUser::placeIn(const QWidget& view) {
    const QRectF area = QRectF(view.rect()).adjusted(2.0, 2.0, -2.0, -2.0);
    const auto within = [this](const QRectF& part) {
        return QPointF{random.between(part.left(), part.right()), random.between(part.top(), part.bottom())};
    };
    const auto* canvas = qobject_cast<const Canvas*>(&view);
    QPointF place = within(canvas != nullptr ? area : QRectF(area.center() * 0.7, area.size() * 0.3));
    const std::vector<Id> objects = objectsOf(scene());
    if (canvas != nullptr && !scene().tracks.empty() && random.below(2) == 0) {
        const Track& any = random.anyOf(scene().tracks);
        const TrackPoint on = pointAt(any, std::clamp(random.between(-0.2, 1.2), 0.0, 1.0) * any.length());
        place = canvas->toScreen(canvas == views.profile ? Vec2(on.distance, on.position.z())
                                                         : Vec2(on.position.head<2>()));
    } else if (canvas != nullptr && !objects.empty() && random.below(4) > 0) {
        const Box3 box = boundsOf(scene(), Pick{anyOf(objects)});
        place = box.isEmpty() ? place : canvas->toScreen((random.below(3) == 0 ? box.min() : box.center()).head<2>());
    }
    return view.mapTo(&window, area.contains(place) ? place : within(area)).toPoint();
}

void RandomUser::gesture() {
    QWidgetList all;
    for (Canvas* canvas : onShowIn<Canvas>(window)) {
        all << QWidgetList(canvas == views.profile ? 1 : 3, canvas);
    }
    std::ranges::copy(onShowIn<OrbitView>(window), std::back_inserter(all));
    if (all.isEmpty()) {
        triggerAny();
        return;
    }
    const QWidget& view = *anyOf(all);
    const QPoint from = placeIn(view);
    const QPoint to = random.below(2) == 0
                          ? placeIn(view)
                          : from + QPointF{random.between(-30.0, 30.0), random.between(-30.0, 30.0)}.toPoint();
    const std::size_t kind = random.below(12);
    note("gesture", QString("%1 in %2 from %3 %4 to %5 %6")
                        .arg(kind)
                        .arg(view.accessibleName())
                        .arg(from.x())
                        .arg(from.y())
                        .arg(to.x())
                        .arg(to.y()));
    if (kind < 4) {
        click(from, kind == 0 ? Qt::ShiftModifier : Qt::NoModifier);
    } else if (kind == 4) {
        doubleClick(from);
    } else if (kind == 5) {
        wheel(from, static_cast<int>(random.below(5)) - 2);
    } else {
        const Qt::MouseButton button = kind == 6 ? Qt::RightButton : Qt::LeftButton;
        startDrag(from, to, button);
        closeWhatWaits();
        if (kind == 7) {
            anyKey();
        }
        release(to, button);
    }
}

void RandomUser::anyKey() {
    constexpr std::array keys{Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Delete,
                              Qt::Key_Tab,    Qt::Key_5,      Qt::Key_0,      Qt::Key_Up,        Qt::Key_Right};
    constexpr std::array withControl{Qt::Key_Z, Qt::Key_Y, Qt::Key_V, Qt::Key_D, Qt::Key_1, Qt::Key_2, Qt::Key_3};
    const bool control = random.below(3) == 0;
    const Qt::Key chosen = control ? anyOf(withControl) : anyOf(keys);
    note("key", (control ? "Ctrl+" : "") + QKeySequence(chosen).toString());
    key(chosen, control ? Qt::ControlModifier : Qt::NoModifier);
}

void RandomUser::typeInto(QWidget& field, const QString& old) {
    static const QStringList odd{"0", "1", "-1", "2", "0,5", "12", "90", "1e12", "nan", "Track 1", "<b>&", " "};
    const QString text =
        random.below(2) == 0 ? anyOf(odd) : QString::number(old.toDouble() * random.between(0.3, 1.7), 'g', 3);
    note("type", text);
    field.setFocus();
    key(Qt::Key_A, Qt::ControlModifier);
    // Some are left half typed.
    type(text + (random.below(8) == 0 ? "" : depth_ > 0 ? "\t" : "\n"));
}

void RandomUser::useList(QAbstractItemView& list) {
    const QPointer<QAbstractItemView> alive = &list;
    const QRect area = list.viewport()->rect();
    const QPoint place = QPointF{random.between(0.0, area.width()), random.between(0.0, area.height() * 0.6)}.toPoint();
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, place);
    if (alive && random.below(3) == 0) {
        QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, place);
        QTest::mouseRelease(list.viewport(), Qt::LeftButton, {}, place);
    }
    if (const QList<QLineEdit*> cells = alive ? onShowIn<QLineEdit>(list) : QList<QLineEdit*>(); !cells.isEmpty()) {
        typeInto(*cells.front(), cells.front()->text());
    }
}

void RandomUser::useControlIn(const QWidget& parent) {
    QWidgetList controls = onShowIn<QWidget>(parent);
    controls.removeIf([](const QWidget* each) {
        const auto* tool = qobject_cast<const QToolButton*>(each);
        const auto kinds = {"QAbstractButton", "QLineEdit", "QComboBox", "QSlider", "QTabBar", "QAbstractItemView"};
        return std::ranges::none_of(kinds, [each](const char* kind) { return each->inherits(kind); }) ||
               (tool != nullptr && tool->defaultAction() != nullptr) || each->inherits("QHeaderView") ||
               each->inherits("QDockWidgetTitleButton") || each->parent()->inherits("QDialogButtonBox");
    });
    if (controls.isEmpty()) {
        return;
    }
    QWidget* control = anyOf(controls);
    const auto* button = qobject_cast<QAbstractButton*>(control);
    note("control", QString(control->metaObject()->className()) + " " + control->accessibleName() +
                        (button != nullptr ? button->text() : ""));
    if (auto* field = qobject_cast<QLineEdit*>(control)) {
        typeInto(*field, field->text());
    } else if (auto* list = qobject_cast<QAbstractItemView*>(control)) {
        useList(*list);
    } else if (auto* tabs = qobject_cast<QTabBar*>(control)) {
        tabs->setCurrentIndex(static_cast<int>(random.between(0.0, tabs->count())));
    } else if (auto* box = qobject_cast<QComboBox*>(control); box != nullptr && box->count() > 0) {
        box->setCurrentIndex(static_cast<int>(random.between(0.0, box->count())));
        emit box->activated(box->currentIndex());
    } else if (auto* slider = qobject_cast<QSlider*>(control)) {
        slider->setSliderPosition(static_cast<int>(random.between(slider->minimum(), slider->maximum() + 1.0)));
    } else if (button != nullptr) {
        QTest::mouseClick(control, Qt::LeftButton, {}, {6, control->height() / 2});
    }
}

void RandomUser::chooseFile(QFileDialog& dialog) {
    QString path = QString::fromStdString(folder / fmt::format("output-{}", ++outputs_));
    if (dialog.fileMode() == QFileDialog::Directory) {
        QDir().mkpath(path);
    } else if (dialog.acceptMode() == QFileDialog::AcceptOpen) {
        QStringList suiting = samples_;
        suiting.removeIf([filter = dialog.selectedNameFilter()](const QString& sample) {
            return !filter.contains("*." + QFileInfo(sample).suffix());
        });
        path = anyOf(suiting.isEmpty() || random.below(8) == 0 ? samples_ : suiting);
    }
    note("file", path);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

void RandomUser::answer(QWidget& dialog) {
    note("dialog", dialog.windowTitle());
    const QScopedValueRollback deeper(depth_, depth_ + 1);
    if (auto* files = qobject_cast<QFileDialog*>(&dialog); files != nullptr && random.below(8) > 0) {
        chooseFile(*files);
    } else if (auto* box = qobject_cast<QMessageBox*>(&dialog)) {
        anyOf(box->buttons())->click();
    } else if (files == nullptr) {
        for (std::size_t left = random.below(5); left > 0 && dialog.isVisible(); --left) {
            useControlIn(dialog);
        }
        const auto* buttons = dialog.findChild<QDialogButtonBox*>();
        for (QAbstractButton* button : buttons != nullptr ? buttons->buttons() : QList<QAbstractButton*>()) {
            if (dialog.isVisible() && buttons->buttonRole(button) == QDialogButtonBox::AcceptRole &&
                random.below(5) > 0) {
                button->click();
            }
        }
    }
    if (dialog.isVisible()) {
        dialog.close();
    }
}

} // namespace yardwright
