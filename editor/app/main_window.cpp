#include "editor/app/main_window.h"

#include "editor/app/start_page.h"
#include "editor/app/tool_options.h"
#include "editor/app/yard_meshes.h"
#include "widgets/theme/icons.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QToolButton>

namespace yardwright {
namespace {

QString droppedFile(const QMimeData* data) {
    return data->urls().size() == 1 ? data->urls().front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow()
    : files_(document_, *this), actions_(*this), pages_(new QStackedWidget), workspace_(new YardWorkspace(document_)),
      status_(new StatusLine), tools_(std::make_unique<ToolBox>(document_, *workspace_)) {
    setWindowIcon(iconNamed("yardwright"));
    setWindowTitle(tr("Yardwright"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    pages_->addWidget(new StartPage(files_));
    pages_->addWidget(workspace_);
    setCentralWidget(pages_);
    setStatusBar(status_);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addToolMenus();
    addHelpMenu();
    addToolBars();
    connectYardMeshes(document_, *workspace_, *tools_, files_);

    const auto refreshActions = [this] { actions_.refresh(); };
    connect(&document_, &Document::replaced, this, [this] {
        if (!editing()) {
            pages_->setCurrentWidget(workspace_);
            workspace_->restoreLayout();
            workspace_->plan->setFocus();
        }
        actions_.refresh();
    });
    connect(&document_, &Document::statusChanged, this, [this] {
        setWindowTitle(tr("%1[*] – Yardwright").arg(document_.name()));
        setWindowModified(document_.isModified());
    });
    connect(&document_, &Document::committed, this, refreshActions);
    connect(&document_.history(), &QUndoStack::indexChanged, this, refreshActions);
    connect(&document_.model(), &SceneModel::selectionChanged, this, refreshActions);
    connect(tools_.get(), &ToolBox::hinted, this, refreshActions);
    connect(&document_, &Document::committed, status_, &StatusLine::dismiss);
    connect(&document_, &Document::refused, status_, &StatusLine::refuse);
    connect(&files_, &FileCommands::sceneNeeded, this, &MainWindow::settleInput);
    connect(&files_, &FileCommands::reported, status_, &StatusLine::report);
    connect(&files_, &FileCommands::warned, workspace_->banner, &Banner::display);
    connect(&files_, &FileCommands::imported, workspace_, &YardWorkspace::frameSelection);
    connect(tools_.get(), &ToolBox::hinted, this,
            [this](const QString& hint) { status_->setHint(editing() ? hint : QString()); });
    auto* context = new QMenu(this);
    for (const char* id : {"frame", "flip", "cut", "copy", "paste", "duplicate", "delete"}) {
        context->addAction(actions_.at(id));
    }
    connect(tools_.get(), &ToolBox::menuRequested, context, [context] { context->popup(QCursor::pos()); });
    connect(tools_.get(), &ToolBox::located, status_, &StatusLine::setPlace);
    actions_.refresh();

    if (!restoreGeometry(QSettings().value("window").toByteArray())) {
        resize(QSize(1680, 1000).boundedTo(screen()->availableSize()));
    }
}

MainWindow::~MainWindow() {
    // The views refer to the document and the tools, which as members would go before these children.
    pages_->hide();
    tools_.reset();
    delete pages_;
}

void MainWindow::addToolBars() {
    QToolBar* bar = workspace_->addToolBar(tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    for (const char* id : {"save", "undo", "redo"}) {
        bar->addAction(actions_.at(id));
    }
    bar->addSeparator();
    for (const ToolBox::Entry& entry : tools_->entries()) {
        QAction* action = actions_.at(entry.action.id);
        bar->addAction(action);
        // The tools that a first yard needs say their names.
        if (QStringList{"select", "track", "turnout", "hump", "vehicle"}.contains(entry.action.id)) {
            qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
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

void MainWindow::settleInput() {
    // Moving the focus enters a value that is still being typed.
    workspace_->plan->setFocus();
    tools_->active().conclude();
}

bool MainWindow::editing() const {
    return pages_->currentWidget() == workspace_;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!files_.mayDiscard()) {
        event->ignore();
        return;
    }
    QSettings().setValue("window", saveGeometry());
    if (editing()) {
        workspace_->saveLayout();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Dialogs wait until the drop is over, or the program that the file came from would hang meanwhile.
    QTimer::singleShot(0, this, [this, path = droppedFile(event->mimeData())] {
        if (path.endsWith(".yard", Qt::CaseInsensitive)) {
            files_.open(path);
        } else {
            files_.import(path);
        }
    });
}

} // namespace yardwright
