// The tool bars and the state bar of CrowdCommands.

#include "editor/app/crowd/crowd_commands.h"
#include "editor/app/crowd/crowd_tools.h"
#include "editor/app/crowd/crowd_workspace.h"
#include "editor/app/tool_bars.h"
#include "editor/app/tool_options.h"
#include "widgets/text.h"
#include "widgets/theme/icons.h"

namespace yardwright {

void CrowdCommands::addToolBars() {
    QToolBar* bar = addBar(workspace_, "crowd-tools");
    bar->addActions({actions_.at("save"), actions_.at("undo"), actions_.at("redo")});
    bar->addSeparator();
    for (const ToolBox::Entry& entry : tools_.entries()) {
        QAction* action = actions_.at(entry.action.id);
        // The rest have no room for their names on a small screen.
        const bool named =
            !QStringList{"waypoint", "counting-line", "counting-area", "rotate"}.contains(entry.action.icon);
        named ? addNamed(*bar, action) : bar->addAction(action);
    }
    bar->addSeparator();
    bar->addAction(actions_.at("import-floor-plan"));
    QAction* exports = workspace_.window()->findChild<QMenu*>("crowd-exports")->menuAction();
    auto* button = new QToolButton;
    button->setText(tr("Export"));
    button->setIcon(iconNamed("export"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMenu(exports->menu());
    bar->addWidget(button);
    workspace_.addToolBarBreak();
    addOptionBars();
    addTimelineBar();
    addPanelActions();

    connect(&workspace_.runner, &CrowdRunner::changed, this, &CrowdCommands::showState);
    connect(&document_, &Document::committed, this, &CrowdCommands::showState);
    showState();
}

void CrowdCommands::addOptionBars() {
    const auto addOptions = [this](const char* name) {
        auto* options = new ToolOptions;
        options->setObjectName(name);
        workspace_.addToolBar(options);
        connect(options, &ToolOptions::refused, &document_, &Document::refused);
        connect(options, &ToolOptions::done, workspace_.plan, qOverload<>(&QWidget::setFocus));
        return options;
    };
    ToolOptions* view = addOptions("crowd-view");
    ToolOptions* tool = addOptions("crowd-options");
    const auto show = [this, view, tool] {
        view->display(workspace_.viewOptions());
        tool->display(tools_.active().options());
    };
    connect(&tools_, &ToolBox::activated, this, show);
    connect(&workspace_, &CrowdWorkspace::viewChanged, this, show);
    show();
}

void CrowdCommands::addTimelineBar() {
    QToolBar* bar = addBar(workspace_, "timeline", Qt::BottomToolBarArea);
    addNamed(*bar, actions_.at("run"));
    auto* seeds = new ToolOptions;
    seeds->setObjectName("run-options");
    CrowdRunner* runner = &workspace_.runner;
    seeds->display(
        {{{.key = "seeds",
           .label = translated("Seeds"),
           .range = {1.0, crowd::mostRuns},
           .help = translated("How many runs to make, counting up from the scenario's seed. The first is played"),
           .whole = true},
          static_cast<double>(runner->seeds),
          [runner](const FieldValue& count) {
              runner->seeds = static_cast<int>(std::get<double>(count));
              return Result<void>();
          }}});
    connect(seeds, &ToolOptions::refused, &document_, &Document::refused);
    connect(seeds, &ToolOptions::done, workspace_.plan, qOverload<>(&QWidget::setFocus));
    seeds->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    bar->addWidget(seeds);
    bar->addSeparator();
    for (const char* id : {"to-start", "step-back", "play", "step-on", "to-end"}) {
        bar->addAction(actions_.at(id));
    }
    bar->addWidget(workspace_.timeline);
    connect(workspace_.timeline, &Timeline::playingChanged, this,
            [this] { actions_.at("play")->setIcon(iconNamed(workspace_.timeline->isPlaying() ? "pause" : "play")); });
}

void CrowdCommands::addPanelActions() {
    const auto offer = [this](QWidget* panel, std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            panel->addAction(actions_.at(id));
        }
    };
    offer(workspace_.outline, {"frame", "duplicate", "delete", "add-group", "add-storey", "add-basement", "add-train"});
    offer(workspace_.timetableBar, {"add-train", "import-timetable", "export-timetable"});
    offer(workspace_.timetable, {"add-train", "duplicate", "delete"});
    offer(workspace_.results->chart, {"export-crowd-chart", "export-crowd-chart-values"});
    offer(workspace_.results->table, {"export-results", "export-report"});
    offer(workspace_.outlineBar, {"add-storey", "add-group"});
    workspace_.timetable->setContextMenuPolicy(Qt::ActionsContextMenu);
    actions_.at("export-timetable")->setIconText(tr("Export the timetable…"));
    actions_.at("export-timetable")->setIcon(iconNamed("export"));
    actions_.at("export-report")->setIcon(iconNamed("export"));
}

void CrowdCommands::showState() {
    using State = StateBar::State;
    const CrowdRunner& runner = workspace_.runner;
    const Scene& scene = document_.scene();
    StateBar& bar = *workspace_.stateBar;
    QList<QAction*> offers{actions_.at("run")};
    if (runner.variant()) {
        offers << actions_.at("drop-variant");
    }
    if (runner.isRunning()) {
        const int seeds = runner.last()->seeds();
        bar.display(State::Working, seeds > 1 ? tr("Running %1 seeds…").arg(seeds) : tr("Running…"),
                    {actions_.at("stop-run")});
    } else if (const std::optional<Error>& failure = runner.failure()) {
        bar.display(State::Bad, tr("It cannot be run. %1").arg(toQString(failure->cause)), offers);
    } else if (runner.current() != nullptr && runner.study() != nullptr) {
        showOutcome();
    } else if (runner.current() != nullptr) {
        bar.display(State::Doubtful,
                    tr("The run was stopped. What it got through can be played, but it has no results."), offers);
    } else if (runner.last()) {
        bar.display(State::Waiting, tr("The scenario has changed since the last run."), offers);
    } else if (scene.sources.empty() && scene.trains.empty()) {
        bar.display(
            State::Idle,
            tr("A scenario needs a floor or a platform, people from a source or a train, and somewhere to go."));
    } else {
        bar.display(State::Idle, tr("Not run yet."), offers);
    }
    actions_.refresh();
}

void CrowdCommands::showOutcome() {
    const CrowdRunner& runner = workspace_.runner;
    const crowd::Study& study = *runner.study();
    const QString next =
        runner.variant() == runner.last() ? tr(" Kept: now change something, and run again.") : QString();
    const bool everyone =
        std::ranges::all_of(study.runs, [](const crowd::StudyRun& each) { return each.arrived == each.people; });
    workspace_.stateBar->display(everyone ? StateBar::State::Good : StateBar::State::Doubtful,
                                 toQString(headlineOf(study)) + next,
                                 {actions_.at(runner.variant() ? "drop-variant" : "keep-variant")});
}

} // namespace yardwright
