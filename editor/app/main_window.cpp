#include "editor/app/main_window.h"

#include "core/scene/checks/crowd_checks.h"
#include "editor/app/clearance/clearance_commands.h"
#include "editor/app/cloth/cloth_commands.h"
#include "editor/app/cloth/load_commands.h"
#include "editor/app/crowd/crowd_commands.h"
#include "editor/app/crowd/crowd_tools.h"
#include "editor/app/crowd/crowd_workspace.h"
#include "editor/app/hump/hump_commands.h"
#include "editor/app/saving/autosave.h"
#include "editor/app/saving/safekeeping.h"
#include "editor/app/shunting/run_control.h"
#include "editor/app/shunting/shunting_commands.h"
#include "editor/app/site/site_commands.h"
#include "editor/app/start_page.h"
#include "editor/app/tool_bars.h"
#include "editor/app/tool_options.h"
#include "editor/app/yard_meshes.h"
#include "widgets/keyboard/focus_order.h"
#include "widgets/keyboard/keyboard_focus.h"
#include "widgets/text.h"
#include "widgets/theme/icons.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>

namespace yardwright {
namespace {

QString droppedFile(const QMimeData* data) {
    return data->urls().size() == 1 ? data->urls().front().toLocalFile() : QString();
}

/// A floating panel is a window of its own, which Qt would leave on the screen when its workspace goes.
void parkFloatingPanels(const QMainWindow& workspace, bool parked) {
    for (QDockWidget* dock : workspace.findChildren<QDockWidget*>()) {
        if (parked ? dock->isFloating() && !dock->isHidden() : dock->property("parked").toBool()) {
            dock->setProperty("parked", parked);
            dock->setVisible(!parked);
        }
    }
}

} // namespace

MainWindow::MainWindow()
    : files_(document_, *this), actions_(*this), safekeeping_(new Safekeeping(document_, files_, *this)),
      pages_(new QStackedWidget), workspace_(new YardWorkspace(document_)), spheres_(new SpheresWorkspace(document_)),
      crowd_(new CrowdWorkspace(document_)), status_(new StatusLine),
      tools_(std::make_unique<YardTools>(document_, *workspace_)),
      crowdTools_(std::make_unique<CrowdTools>(document_, *crowd_)) {
    setWindowIcon(iconNamed("yardwright"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    showStartPage();
    pages_->addWidget(workspace_);
    pages_->addWidget(spheres_);
    pages_->addWidget(crowd_);
    setCentralWidget(pages_);
    setStatusBar(status_);
    new KeyboardFocus(this);
    auto* shunting = new ShuntingCommands(document_, *workspace_, *tools_, files_, actions_);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addToolMenus();
    connectLoads(document_, *workspace_, *tools_, files_, actions_, findChild<QMenu*>("trains"));
    shunting->addActions(findChild<QMenu*>("trains"), findChild<QMenu*>("export"));
    new HumpCommands(document_, *workspace_, files_, actions_, menuBar()->addMenu(tr("H&ump")),
                     [this] { return inYard(); });
    new ClearanceCommands(document_, *workspace_, *tools_, files_, actions_, menuBar()->addMenu(tr("Cle&arance")),
                          [this] { return inYard(); });
    new SiteCommands(document_, *workspace_, *tools_, files_, actions_, menuBar()->addMenu(tr("S&ite")),
                     [this] { return inYard(); });
    sphereCommands_ = std::make_unique<SphereCommands>(*spheres_, files_, actions_, menuBar()->addMenu(tr("&Spheres")));
    sphereCommands_->addExports(findChild<QMenu*>("export"));
    auto* cloths = new ClothCommands(document_, {*workspace_, *tools_, *shunting->control, *spheres_}, files_, actions_,
                                     menuBar()->addMenu(tr("C&loth")));
    cloths->addExports(findChild<QMenu*>("export"));
    crowdCommands_ = std::make_unique<CrowdCommands>(document_, *crowd_, *crowdTools_, files_, actions_,
                                                     menuBar()->addMenu(tr("&Crowd")));
    crowdCommands_->addExports(findChild<QMenu*>("export"));
    addHelpMenu();
    addToolBars();
    connectYardMeshes(document_, *workspace_, *tools_, files_);
    sphereCommands_->addToolBars();
    crowdCommands_->addToolBars();
    connectTools(*tools_, Workspace::Yard);
    connectTools(*crowdTools_, Workspace::Crowd);
    connectCrowd();

    const auto refreshActions = [this] { actions_.refresh(); };
    connect(&document_, &Document::replaced, this, [this] {
        const Scene& scene = document_.scene();
        if ((hasCrowd(scene) && !hasOnlyPlatforms(scene)) || (isEmpty(scene) && inCrowd())) {
            showWorkspace(Workspace::Crowd);
        } else {
            showWorkspace(hasYard(scene) || hasSite(scene) || scene.meshes.empty() ? Workspace::Yard
                                                                                   : Workspace::Spheres);
        }
    });
    // A mesh stays in the workspace that it was brought into, and from the start page goes to be fitted.
    connect(&files_, &FileCommands::sceneNeeded, this, [this] { fileCameToYard_ = inYard(); });
    connect(sphereCommands_.get(), &SphereCommands::workspaceNeeded, this,
            [this] { showWorkspace(Workspace::Spheres); });
    connect(&files_, &FileCommands::pictureChosen, this, [this] { showWorkspace(Workspace::Yard); });
    connect(&files_, &FileCommands::meshAdded, this, [this] {
        if (!fileCameToYard_) {
            showWorkspace(Workspace::Spheres);
        }
    });
    connect(&document_, &Document::statusChanged, this, [this] {
        setWindowTitle(tr("%1[*] – Yardwright").arg(document_.name()));
        setWindowModified(document_.isModified());
    });
    connect(&document_, &Document::committed, this, refreshActions);
    connect(&document_.history(), &QUndoStack::indexChanged, this, refreshActions);
    connect(&document_.model(), &SceneModel::selectionChanged, this, refreshActions);
    connect(&document_, &Document::committed, status_, &StatusLine::dismiss);
    connect(&document_, &Document::refused, status_, &StatusLine::refuse);
    connect(&files_, &FileCommands::sceneNeeded, this, &MainWindow::settleInput);
    connect(&files_, &FileCommands::reported, status_, &StatusLine::report);
    connect(&files_, &FileCommands::warned, workspace_->banner, &Banner::display);
    connect(&files_, &FileCommands::warned, spheres_->banner, &Banner::display);
    connect(&files_, &FileCommands::imported, workspace_, &YardWorkspace::frameSelection);
    connect(sphereCommands_.get(), &SphereCommands::hinted, status_, &StatusLine::setHint);
    actions_.refresh();

    if (!restoreGeometry(QSettings().value("window").toByteArray())) {
        resize(QSize(1680, 1000).boundedTo(screen()->availableSize()));
    }
}

MainWindow::~MainWindow() {
    // The views refer to the document and the tools, which as members would go before these children.
    pages_->hide();
    delete findChild<ClothCommands*>();
    crowdCommands_.reset();
    crowdTools_.reset();
    tools_.reset();
    sphereCommands_.reset();
    delete pages_;
}

void MainWindow::addToolBars() {
    QToolBar* bar = addBar(*workspace_, "tools");
    for (const char* id : {"save", "undo", "redo"}) {
        bar->addAction(actions_.at(id));
    }
    bar->addSeparator();
    QToolBar* side = addBar(*workspace_, "more-tools", Qt::LeftToolBarArea);
    for (const ToolBox::Entry& entry : tools_->entries()) {
        if (entry.action.id == "two-points") {
            continue; // A picture offers it in Properties.
        }
        QAction* action = actions_.at(entry.action.id);
        // The tools that a first yard needs say their names.
        const bool named =
            QStringList{"select", "track", "turnout", "yard", "hump", "vehicle", "drive"}.contains(entry.action.id);
        named ? addNamed(*bar, action) : side->addAction(action);
    }
    bar->addSeparator();

    auto* options = new ToolOptions;
    workspace_->addToolBar(options);
    const auto showOptions = [this, options] { options->display(tools_->active().options()); };
    connect(tools_.get(), &ToolBox::activated, options, showOptions);
    connect(&document_, &Document::committed, options, showOptions);
    connect(options, &ToolOptions::refused, status_, &StatusLine::refuse);
    connect(options, &ToolOptions::done, workspace_->plan, qOverload<>(&QWidget::setFocus));
}

void MainWindow::connectTools(ToolBox& tools, Workspace workspace) {
    connect(&tools, &ToolBox::hinted, this, [this, workspace](const QString& hint) {
        if (editing() && shown_ == workspace) {
            status_->setHint(hint);
            actions_.refresh();
        }
    });
    auto* context = new QMenu(this);
    for (const char* id : {"frame", "flip", "cut", "copy", "paste", "duplicate", "delete"}) {
        context->addAction(actions_.at(id));
    }
    if (workspace == Workspace::Yard) {
        context->addSeparator();
        context->addActions({actions_.at("add-load"), actions_.at("drop-sheet")});
    }
    connect(&tools, &ToolBox::menuRequested, context, [context] { context->popup(QCursor::pos()); });
    connect(&tools, &ToolBox::located, status_, &StatusLine::setPlace);
}

void MainWindow::connectCrowd() {
    connect(&files_, &FileCommands::warned, crowd_->banner, &Banner::display);
    connect(&files_, &FileCommands::imported, crowd_, &CrowdWorkspace::frameSelection);
    connect(&files_, &FileCommands::floorPlanChosen, this, [this](const QString& path) {
        showWorkspace(Workspace::Crowd);
        crowdCommands_->exchange().importFloorPlan(path);
    });
}

void MainWindow::settleInput() {
    // Moving the focus enters a value that is still being typed.
    (inSpheres() ? static_cast<QWidget*>(spheres_->view) : &plan())->setFocus();
    tools().active().conclude();
}

bool MainWindow::inYard() const {
    return pages_->currentWidget() == workspace_;
}

bool MainWindow::inSpheres() const {
    return pages_->currentWidget() == spheres_;
}

bool MainWindow::inCrowd() const {
    return pages_->currentWidget() == crowd_;
}

ToolBox& MainWindow::tools() const {
    return inCrowd() ? static_cast<ToolBox&>(*crowdTools_) : *tools_;
}

PlanView& MainWindow::plan() const {
    return inCrowd() ? *crowd_->plan : *workspace_->plan;
}

Viewport3d& MainWindow::viewport() const {
    return inCrowd() ? *crowd_->viewport : *workspace_->viewport;
}

/// Made afresh each time, for its recent files.
void MainWindow::showStartPage() {
    delete findChild<StartPage*>();
    auto* start = new StartPage(files_);
    connect(start, &StartPage::spheresChosen, this, [this] { showWorkspace(Workspace::Spheres); });
    connect(start, &StartPage::crowdChosen, this, [this] { showWorkspace(Workspace::Crowd); });
    pages_->setCurrentIndex(pages_->addWidget(start));
    setWindowTitle(tr("Yardwright"));
}

void MainWindow::closeScene() {
    if (!files_.close()) {
        return;
    }
    showStartPage();
    visit(shown_, [](const QMainWindow& page) { parkFloatingPanels(page, true); });
    actions_.at("workspace-yard")->actionGroup()->checkedAction()->setChecked(false);
    status_->setHint({});
    status_->setPlace({});
    actions_.refresh();
}

void MainWindow::showWorkspace(Workspace workspace) {
    if (!editing() && document_.name().isEmpty()) {
        files_.startNew();
    }
    if (editing() && workspace != shown_) {
        settleInput();
        tools().active().cancel();
        if (spheres_->inGesture()) {
            spheres_->escape();
        }
        status_->setPlace({});
        if (workspace == Workspace::Spheres && document_.selection().size() == 1) {
            spheres_->editor.turnTo(document_.selection().front().id);
        }
    }
    shown_ = workspace;
    visit(workspace, [this](QWidget& page) { pages_->setCurrentWidget(&page); });
    parkFloatingPanels(*workspace_, !inYard());
    parkFloatingPanels(*spheres_, !inSpheres());
    parkFloatingPanels(*crowd_, !inCrowd());
    if (visited_.insert(workspace).second) {
        visit(workspace, [](auto& page) { page.restoreLayout(); });
    }
    if (inPlan()) {
        plan().setFocus();
        status_->setHint(toQString(tools().active().hint()));
    } else {
        spheres_->view->setFocus();
    }
    actions_.at(inYard() ? "workspace-yard" : inCrowd() ? "workspace-crowd" : "workspace-spheres")->setChecked(true);
    actions_.refresh();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!files_.mayDiscard()) {
        event->ignore();
        return;
    }
    safekeeping_->autosave().discard();
    QSettings().setValue("window", saveGeometry());
    for (const Workspace workspace : visited_) {
        visit(workspace, [](auto& page) {
            parkFloatingPanels(page, false);
            page.saveLayout();
        });
    }
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusNextControl(*this, next);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Dialogs wait until the drop is over, or the program that the file came from would hang meanwhile.
    QTimer::singleShot(0, this, [this, path = droppedFile(event->mimeData())] { openDropped(path); });
}

void MainWindow::openDropped(const QString& path) {
    if (path.endsWith(".yard", Qt::CaseInsensitive)) {
        files_.open(path);
    } else if (path.endsWith(".sph", Qt::CaseInsensitive)) {
        if (!document_.scene().meshes.empty()) {
            showWorkspace(Workspace::Spheres);
        }
        sphereCommands_->exchange().import(path);
    } else if (path.endsWith(".csv", Qt::CaseInsensitive) && inCrowd()) {
        crowdCommands_->exchange().importTimetable(path);
    } else if (!path.endsWith(".csv", Qt::CaseInsensitive) || !inYard() ||
               !findChild<HumpCommands*>()->takeCutList(path)) {
        files_.import(path);
    }
}

} // namespace yardwright
