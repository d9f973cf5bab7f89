#include "editor/app/crowd/crowd_workspace.h"
#include "editor/app/language.h"
#include "editor/app/main_window.h"
#include "editor/app/manual_window.h"
#include "editor/app/saving/safekeeping.h"
#include "editor/app/site/site_commands.h"
#include "editor/app/track_fit_dialog.h"
#include "editor/app/yard/design_commands.h"
#include "editor/tools/commands.h"
#include "editor/tools/own_types.h"
#include "widgets/keyboard/focus_order.h"
#include "widgets/panels/action_search.h"
#include "widgets/text.h"
#include "widgets/theme/theme.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QStackedWidget>
#include <QToolButton>

namespace yardwright {

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto open = [this] { return editing(); };
    actions_.add(menu, {"new", tr("&New"), "new", {QKeySequence::New}}, [this] { files_.startNew(); });
    actions_.add(menu, {"new-station", tr("New s&tation"), "group"}, [this] {
        if (files_.startNew()) {
            showWorkspace(Workspace::Crowd);
        }
    });
    actions_.add(menu, {"open", tr("&Open…"), "open", {QKeySequence::Open}}, [this] { files_.chooseAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : FileCommands::recentFiles()) {
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { files_.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = menu->addMenu(tr("Open e&xample"));
    const auto addExamples = [this](QMenu* list, const std::vector<Resource>& found) {
        for (const Resource& example : found) {
            actions_
                .add(list, {toQString(example.path), FileCommands::titleOf(example), {}, {}, tr("Open this example")},
                     [this, example] { files_.openExample(example); })
                ->setIconText(tr("Open example: %1").arg(FileCommands::titleOf(example)));
        }
    };
    addExamples(examples, FileCommands::examples());
    addExamples(examples->addMenu(tr("Crowd &verification")), FileCommands::examples("examples/verification"));
    actions_.add(
        menu, {"close", tr("&Close"), {}, {Qt::CTRL | Qt::Key_W}, tr("Close the scene, and go to the start page")},
        [this] { closeScene(); }, open);
    menu->addSeparator();
    actions_.add(menu, {"save", tr("&Save"), "save", {QKeySequence::Save}}, [this] { files_.save(); }, open);
    actions_.add(
        menu, {"save-as", tr("Save &as…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}}, [this] { files_.saveAs(); }, open);
    menu->addSeparator();
    actions_.add(menu,
                 {"import",
                  tr("&Import…"),
                  "import",
                  {Qt::CTRL | Qt::Key_I},
                  tr("Add LandXML, a mesh, a floor plan or another scene")},
                 [this] { files_.chooseAndImport(); });
    QMenu* exports = menu->addMenu(tr("&Export"));
    exports->setObjectName("export");
    addExportMenu(exports);
    menu->addSeparator();
    safekeeping_->addActions(actions_, menu, open);
    menu->addSeparator();
    actions_.add(menu, {"quit", tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [this] { close(); });
}

void MainWindow::addExportMenu(QMenu* menu) {
    const auto hasSomething = [this] { return hasYard(document_.scene()); };
    const auto add = [&](const QString& id, const QString& title, const std::function<void()>& run,
                         std::function<bool()> available) {
        actions_.add(menu, {"export-" + id, title + "…"}, run, std::move(available))
            ->setIconText(tr("Export %1").arg(title));
    };
    const auto addFile = [&](const QString& title, const ExportFormat& format, const std::string& table) {
        const auto run = [this, title, &format, table] {
            ExportOptions options{format.name, table.empty() ? ExportOptions{}.table : table};
            bool accepted = true;
            if (table == "points") {
                options.step = QInputDialog::getDouble(this, title, tr("Metres between points:"), options.step, 0.01,
                                                       1e4, 2, &accepted);
            }
            if (accepted) {
                files_.exportAs(title, toQString(format.extension), options);
            }
        };
        add(toQString(table.empty() ? format.name : table), title, run, hasSomething);
    };
    for (const ExportFormat& format : exportFormats()) {
        if (format.extension == ".csv") {
            addFile(tr("Setting-out points as CSV"), format, "points");
            addFile(tr("Track table as CSV"), format, "tracks");
            addFile(tr("Quantities as CSV"), format, "quantities");
        } else if (format.name == "pdf" || format.name == "svg") {
            add(
                toQString(format.name), toQString(format.title),
                [this, &format] { exportSheets(document_, files_, *this, format); },
                [this] { return !document_.scene().tracks.empty(); });
        } else if (format.extension != ".wkt" && format.extension != ".json") { // The Crowd workspace offers those.
            addFile(toQString(format.title), format, {});
        }
    }
    menu->addSeparator();
    const auto addPicture = [&](const QString& id, const QString& title, const std::function<QImage()>& picture) {
        add(
            id, title, [this, title, picture] { files_.exportPicture(title, picture); },
            [this, id, hasSomething] {
                return hasSomething() || (id != "profile" && hasCrowd(document_.scene())) ||
                       (id == "plan" && hasSite(document_.scene()));
            });
    };
    addPicture("plan", tr("Plan as PNG"), [this] { return plan().picture(); });
    addPicture("profile", tr("Profile as PNG"), [this] { return workspace_->profile->picture(); });
    addPicture("3d", tr("3D view as PNG"), [this] { return viewport().largePicture(); });
    menu->addSeparator();
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QUndoStack* history = &document_.history();
    const auto open = [this] { return editing(); };
    const auto selected = [this] { return inPlan() && !document_.selection().empty(); };
    QAction* undo = actions_.add(
        menu, {"undo", tr("&Undo"), "undo", {QKeySequence::Undo}},
        [this] { spheres_->inGesture() ? spheres_->escape() : tools().undo(); },
        [this, history] { return history->canUndo() || tools().inGesture() || spheres_->inGesture(); });
    QAction* redo = actions_.add(
        menu, {"redo", tr("&Redo"), "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
        [history] { history->redo(); }, [history] { return history->canRedo(); });
    connect(history, &QUndoStack::undoTextChanged, undo,
            [undo](const QString& step) { undo->setText(tr("&Undo %1").arg(step).trimmed()); });
    connect(history, &QUndoStack::redoTextChanged, redo,
            [redo](const QString& step) { redo->setText(tr("&Redo %1").arg(step).trimmed()); });
    menu->addSeparator();
    const auto copy = [this] {
        clipping_ = copyOf(document_.scene(), document_.selection());
        actions_.refresh();
    };
    actions_.add(
        menu, {"cut", tr("Cu&t"), {}, {QKeySequence::Cut}},
        [this] {
            clipping_ = cutSelection(document_);
            actions_.refresh();
        },
        selected);
    actions_.add(menu, {"copy", tr("&Copy"), {}, {QKeySequence::Copy}}, copy, selected);
    actions_.add(
        menu, {"paste", tr("&Paste"), {}, {QKeySequence::Paste}, tr("At the mouse, or in the middle of the plan")},
        [this] {
            pasteAt(document_, clipping_, plan().mouse().value_or(Pointer{plan().view().centre}).at,
                    inCrowd() ? crowd_->storey() : Id::None);
        },
        [this] { return inPlan() && !clipping_.empty(); });
    actions_.add(
        menu, {"duplicate", tr("D&uplicate"), "duplicate", {Qt::CTRL | Qt::Key_D}},
        [this] { inPlan() ? duplicateSelection(document_) : sphereCommands_->duplicateSelection(); },
        [this, selected] { return selected() || (inSpheres() && sphereCommands_->hasSelection()); });
    actions_.add(
        menu, {"delete", tr("&Delete"), "delete", {Qt::Key_Delete}},
        [this] { inPlan() ? deleteSelection(document_) : sphereCommands_->deleteSelection(); },
        [this, selected] { return selected() || (inSpheres() && spheres_->editor.mesh()); });
    actions_.add(
        menu,
        {"flip",
         tr("Reverse or &flip"),
         "flip",
         {Qt::Key_X},
         tr("Reverse a track, turn a vehicle, stair or gate round, or put a branch or platform on the other side")},
        [this] { flipSelection(document_); }, selected);
    menu->addSeparator();
    actions_.add(
        menu,
        {"select-all",
         tr("Select &all"),
         {},
         {QKeySequence::SelectAll},
         tr("All track, all parts of the storey, or all spheres of the level")},
        [this] {
            inYard()    ? selectAll(document_)
            : inCrowd() ? selectStorey(document_, crowd_->storey())
                        : sphereCommands_->selectAll();
        },
        open);
    actions_.add(
        menu, {"escape", tr("Cancel or deselect"), {}, {Qt::Key_Escape}},
        [this] { inPlan() ? tools().escape() : spheres_->escape(); }, open);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    const auto open = [this] { return editing(); };
    const auto withPlan = [this] { return inPlan(); };
    addWorkspaceSwitch(menu);
    actions_.add(
        menu, {"frame", tr("&Frame the selection"), "frame", {Qt::Key_F}, tr("Zoom all views to it")},
        [this] { visit(shown_, [](auto& page) { page.frameSelection(); }); }, open);
    actions_.add(
        menu, {"frame-all", tr("Frame &everything"), {}, {Qt::Key_Home}, tr("Zoom out to the whole scene")},
        [this] { visit(shown_, [](auto& page) { page.frameAll(); }); }, open);
    actions_.add(
        menu, {"next-panel", tr("Go to the &next panel"), {}, {Qt::CTRL | Qt::Key_F6, Qt::CTRL | Qt::Key_Tab}},
        [this] { focusNextPanel(*pages_->currentWidget(), true); }, open);
    actions_.add(
        menu,
        {"previous-panel",
         tr("Go to the &previous panel"),
         {},
         {Qt::CTRL | Qt::SHIFT | Qt::Key_F6, Qt::CTRL | Qt::SHIFT | Qt::Key_Tab}},
        [this] { focusNextPanel(*pages_->currentWidget(), false); }, open);
    menu->addSeparator();
    for (const QWidget* workspace : std::initializer_list<const QWidget*>{workspace_, spheres_, crowd_}) {
        for (const QDockWidget* dock : workspace->findChildren<QDockWidget*>()) {
            QAction* toggle = dock->toggleViewAction();
            const auto onShow = [this, workspace] { return pages_->currentWidget() == workspace; };
            actions_.adopt(menu, toggle, onShow);
            connect(pages_, &QStackedWidget::currentChanged, toggle,
                    [toggle, onShow] { toggle->setVisible(onShow()); });
            toggle->setVisible(false);
        }
    }
    const auto addSwitch = [&](const ActionSpec& spec, const std::function<bool()>& isOn,
                               const std::function<void(bool)>& set, std::function<bool()> available) {
        QAction* action = actions_.add(menu, spec, [=] { set(!isOn()); }, std::move(available));
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action, [=] { action->setChecked(isOn()); });
    };
    addSwitch(
        {"show-3d", tr("3D view")}, [this] { return !viewport().isHidden(); },
        [this](bool on) { viewport().setVisible(on); }, withPlan);
    addSwitch(
        {"stack-views", tr("3D &below the plan")},
        [this] { return inCrowd() ? crowd_->viewsStacked() : workspace_->viewsStacked(); },
        [this](bool on) { inCrowd() ? crowd_->setViewsStacked(on) : workspace_->setViewsStacked(on); }, withPlan);
    actions_.add(
        menu, {"reset-layout", tr("&Reset the layout")},
        [this] { visit(shown_, [](auto& page) { page.resetLayout(); }); }, open);
    menu->addSeparator();
    addSwitch(
        {"dark", tr("&Dark palette")}, [this] { return isDark(palette()); },
        [](bool on) {
            applyTheme(on);
            QSettings().setValue("dark", on);
        },
        {});
    addLanguageMenu(actions_, menu, *this);
}

void MainWindow::addWorkspaceSwitch(QMenu* menu) {
    auto* group = new QActionGroup(this);
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 1, 4, 1);
    row->setSpacing(2);
    const auto add = [&](const ActionSpec& spec, const QString& name, Workspace workspace) {
        QAction* action = actions_.add(menu, spec, [this, workspace] { showWorkspace(workspace); });
        group->addAction(action)->setCheckable(true);
        action->setIconText(name);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    };
    add({"workspace-yard", tr("&Yard workspace"), "track", {Qt::CTRL | Qt::Key_1}, tr("Lay track and place vehicles")},
        tr("Yard"), Workspace::Yard);
    add({"workspace-spheres",
         tr("&Spheres workspace"),
         "sphere-fit",
         {Qt::CTRL | Qt::Key_2},
         tr("Fit collision spheres to meshes, and edit them")},
        tr("Spheres"), Workspace::Spheres);
    add({"workspace-crowd",
         tr("&Crowd workspace"),
         "group",
         {Qt::CTRL | Qt::Key_3},
         tr("Draw a station, and run people and trains through it")},
        tr("Crowd"), Workspace::Crowd);
    menuBar()->setCornerWidget(corner);
    menu->addSeparator();
}

void MainWindow::addToolMenus() {
    QMenu* track = menuBar()->addMenu(tr("&Track"));
    QMenu* trains = menuBar()->addMenu(tr("T&rains"));
    trains->setObjectName("trains");
    const auto open = [this] { return inYard(); };
    auto* group = new QActionGroup(this);
    for (const ToolBox::Entry& entry : tools_->entries()) {
        const QString id = entry.action.id;
        group
            ->addAction(actions_.add(
                id == "vehicle" || id == "drive" ? trains : track, entry.action, [this, id] { tools_->activate(id); },
                open))
            ->setCheckable(true);
    }
    connect(tools_.get(), &ToolBox::activated, this, [this](const QString& id) { actions_.at(id)->setChecked(true); });

    track->addSeparator();
    actions_.add(
        track,
        {"fit-tracks",
         tr("&Fit straights and arcs…"),
         "fit-arcs",
         {},
         tr("Turn the selected traced track, or all of it, into designed track")},
        [this] { askToFitTracks(document_, this); }, [this] { return inYard() && canFitTracks(document_.scene()); });
    const auto listTypes = [this] { workspace_->library->setTypes(typesOnOffer({}).vehicles); };
    connect(new DesignCommands(document_, files_, actions_, track, open), &DesignCommands::typesChanged, this,
            listTypes);
    listTypes();

    const auto vehicles = [this] {
        return inYard() ? selectedIn(document_.scene().vehicles, document_.selection()).size() : 0;
    };
    trains->addAction(actions_.at("flip"));
    actions_.add(
        trains,
        {"swap-back",
         tr("Swap with the vehicle &before"),
         {},
         {Qt::Key_BracketLeft},
         tr("Reorder towards the track's start")},
        [this] { reorderSelection(document_, -1); }, [vehicles] { return vehicles() == 1; });
    actions_.add(
        trains,
        {"swap-on",
         tr("Swap with the vehicle &after"),
         {},
         {Qt::Key_BracketRight},
         tr("Reorder towards the track's end")},
        [this] { reorderSelection(document_, 1); }, [vehicles] { return vehicles() == 1; });
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    actions_.add(menu, {"tutorials", tr("&Tutorials"), {}, {}, tr("Five minutes for each job")},
                 [this] { ManualWindow::showPage(*this, "tutorials/README.md"); });
    actions_.add(menu, {"manual", tr("&Manual"), {}, {Qt::Key_F1}},
                 [this] { ManualWindow::showPage(*this, "README.md"); });
    actions_.add(menu, {"search", tr("&Search actions…"), "search", {Qt::CTRL | Qt::Key_K}}, [this] {
        ActionSearch search(actions_.all(), this);
        if (search.exec() == QDialog::Accepted && search.chosen() != nullptr) {
            search.chosen()->trigger();
        }
    });
    actions_.add(menu, {"about", tr("&About Yardwright")}, [this] {
        QMessageBox::about(
            this, tr("About Yardwright"),
            tr("<h3>Yardwright %1</h3><p>An editor for railway yards, collision spheres and crowds.</p><p>Its rule "
               "sets and "
               "catalogues give "
               "their sources. They are aids to design, and no proof that a design meets a standard.</p>")
                .arg(YARDWRIGHT_VERSION));
    });
}

} // namespace yardwright
