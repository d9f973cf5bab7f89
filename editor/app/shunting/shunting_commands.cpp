#include "editor/app/shunting/shunting_commands.h"

#include "core/scene/edits/shunting_plan_edits.h"
#include "core/scene/shunting/keep_positions.h"
#include "editor/app/file_commands.h"
#include "editor/app/shunting/plan_panel.h"
#include "editor/app/shunting/run_control.h"
#include "editor/app/shunting/run_views.h"
#include "editor/app/shunting/shunting_panel.h"
#include "editor/app/yard_tools.h"
#include "editor/tools/shunting/drive_tool.h"
#include "widgets/panels/state_bar.h"
#include "widgets/panels/timeline.h"
#include "widgets/shunting/result_list.h"

#include <QDockWidget>
#include <QEvent>
#include <QMessageBox>
#include <QScopedValueRollback>
#include <QStyle>
#include <QToolBar>

namespace yardwright {
namespace {

/// Takes the selected locomotive, or else the scene's first, if there is any.
std::vector<PlanStep> firstStepsOf(const Scene& scene, const Selection& selection) {
    const PlanStep wanted{.subject = selection.empty() ? Id::None : selection.back().id};
    const Result<PlanStep> step = withAction(scene, wanted, Action::Drive);
    if (!step) {
        return {};
    }
    // On a slope it would roll away before the driver had found the brake.
    constexpr double level = 0.001;
    const Vehicle& locomotive = scene.vehicles.at(step->subject);
    if (std::abs(pointAt(scene.tracks.at(locomotive.track), locomotive.distance).gradient) > level) {
        return {*step, {.action = Action::Brake, .value = brakeSteps}};
    }
    return {*step};
}

/// The panel whose tab is chosen in place of this one's, if any.
QWidget* inFrontOf(const QMainWindow& workspace, const QWidget& panel) {
    for (const QDockWidget* dock : workspace.tabifiedDockWidgets(qobject_cast<QDockWidget*>(panel.parentWidget()))) {
        if (!dock->visibleRegion().isEmpty()) {
            return dock->widget();
        }
    }
    return nullptr;
}

} // namespace

ShuntingCommands::ShuntingCommands(Document& document, YardWorkspace& workspace, YardTools& tools, FileCommands& files,
                                   ActionRegistry& actions)
    : QObject(&workspace), timeline(new Timeline), control(new RunControl(document, *timeline, this)),
      views(new RunViews(document, workspace, tools.driveTool(), *control, *timeline)),
      panel(new ShuntingPanel(document, *control)), stateBar(new StateBar("drive", "drive")), document_(document),
      workspace_(workspace), tools_(tools), files_(files), actions_(actions), transport_(new QToolBar) {
    timeline->explainMarks(tr("The marks under it are mishaps."));
    transport_->setIconSize({20, 20});
    workspace.addRunPanels(stateBar, transport_, panel);
    workspace.installEventFilter(this);
    files.askBeforeDiscarding([this] { return mayEnd(); });
    tools.driveTool().clicked = [this](Id object) { click(object); };
    connect(workspace.viewport, &Viewport3d::pointsClicked, this, &ShuntingCommands::click);
    connect(control, &RunControl::progressed, stateBar, &StateBar::setProgress);
    connect(control, &RunControl::changed, this, &ShuntingCommands::markMishaps);
    connect(control, &RunControl::changed, this, &ShuntingCommands::shareHeight);
    connect(panel->events, &ResultList::rowChosen, this, &ShuntingCommands::visitEvent);
    connect(panel->outcomes, &ResultList::rowChosen, this, [this](std::size_t row) {
        if (const Run* run = now()) {
            views->follow(run->outcomes().at(row).vehicle);
        }
    });
}

bool ShuntingCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Hide) {
        timeline->setPlaying(false); // No train runs on while nobody can see it.
    }
    return false;
}

const Run* ShuntingCommands::now() const {
    return control->current() != nullptr ? &control->current()->now() : nullptr;
}

bool ShuntingCommands::isDriving() const {
    return control->kind() == RunKind::Drive && now() != nullptr;
}

void ShuntingCommands::toolChosen(const QString& id) {
    if (takingTool_) {
        return;
    }
    const std::optional<RunKind> kind = control->kind();
    if (id != "drive") {
        if (kind == RunKind::Drive) {
            control->setAside(true);
        } else if (kind) {
            control->end(); // A replay can be had again at any time.
        }
    } else if (kind == RunKind::Drive) {
        control->setAside(false);
        workspace_.showPanel(panel);
    } else if (kind == RunKind::Plan && now() != nullptr) {
        timeline->setSpeed(1.0);
        control->takeOver();
    } else if (document_.scene().vehicles.empty()) {
        tools_.activate("select");
        document_.refuse(
            {translated("There is nothing to drive. Drag a locomotive from the Library onto a track first")});
    } else {
        begin(RunKind::Drive);
    }
}

void ShuntingCommands::begin(RunKind kind) {
    emit files_.sceneNeeded();
    if (!mayEnd()) {
        return;
    }
    {
        const QScopedValueRollback guard(takingTool_, true);
        tools_.activate("drive");
    }
    views->expectNewRun();
    timeline->setSpeed(kind == RunKind::Drive ? 1.0 : kind == RunKind::Plan ? 2.0 : 4.0);
    if (kind != RunKind::CutList) {
        covered_ = nullptr;
    } else if (QWidget* front = inFrontOf(workspace_, *panel)) {
        covered_ = front;
    }
    workspace_.showPanel(panel);
    control->start(kind, kind == RunKind::Drive ? firstStepsOf(document_.scene(), document_.selection())
                                                : std::vector<PlanStep>());
    panel->showList(kind == RunKind::CutList ? panel->outcomes : panel->events);
}

bool ShuntingCommands::mayEnd() {
    if (!control->hasUnsavedDrive()) {
        return true;
    }
    const bool wasPlaying = timeline->isPlaying();
    timeline->setPlaying(false);
    const QString replaces = document_.scene().shunting.plan.empty() ? "" : tr(" It replaces the one that is there.");
    const int answer = QMessageBox::question(
        workspace_.window(), tr("Unsaved drive"), tr("Save this drive as the scene's shunting plan?") + replaces,
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Save) {
        saveAsPlan();
    } else if (answer != QMessageBox::Discard) {
        timeline->setPlaying(wasPlaying);
    }
    return answer == QMessageBox::Discard || !control->hasUnsavedDrive();
}

void ShuntingCommands::end() {
    control->end();
    if (&tools_.active() == &tools_.driveTool()) {
        tools_.activate("select");
    }
}

void ShuntingCommands::saveAsPlan() {
    emit files_.sceneNeeded();
    const Result<void> saved =
        document_.apply(translated("Save as plan"), document_.scene(),
                        [this](const Scene& scene) { return setShuntingPlan(scene, control->recorded()); });
    if (!saved) {
        document_.refuse(saved.error());
        return;
    }
    panel->showList(panel->plan);
    emit files_.reported(tr("The drive is now the scene's shunting plan. F5 replays it."));
}

void ShuntingCommands::keepPositions() {
    emit files_.sceneNeeded();
    if (now() == nullptr) {
        return;
    }
    const bool hadPlan = !document_.scene().shunting.plan.empty();
    const Result<void> kept = document_.apply(translated("Keep these positions"), document_.scene(),
                                              [this](const Scene&) { return yardwright::keepPositions(*now()); });
    if (!kept) {
        document_.refuse(kept.error());
        return;
    }
    end();
    emit files_.reported(
        hadPlan ? tr("Kept. The shunting plan began at the old places, and has gone; Undo brings both back.")
                : tr("Kept. Undo puts the vehicles back."));
}

void ShuntingCommands::click(Id object) {
    const std::vector<PointsState> all = now() != nullptr ? now()->points() : std::vector<PointsState>();
    if (const auto points = std::ranges::find(all, object, &PointsState::id); points != all.end()) {
        control->perform(Action::Points, object, points->reversed == points->moving ? 1 : 0);
    } else {
        document_.select(afterClick({}, {object}, false));
    }
}

void ShuntingCommands::visitEvent(std::size_t index) {
    const Playback* playback = control->current();
    if (playback == nullptr) {
        return;
    }
    const RunEvent event = playback->whole().eventAt(index);
    if (control->kind() != RunKind::Drive) {
        timeline->setPlaying(false);
        timeline->setTime(event.time + runTick);
    }
    if (!event.track.empty()) {
        views->visit(event.position);
    }
}

void ShuntingCommands::shareHeight() {
    constexpr int enough = 250; // Pixels.
    auto* dock = qobject_cast<QDockWidget*>(panel->parentWidget());
    if (dock->isFloating() || workspace_.dockWidgetArea(dock) != Qt::BottomDockWidgetArea) {
        return;
    }
    // With the tabs, which the dock's own height leaves out.
    const int height = workspace_.height() - workspace_.centralWidget()->geometry().bottom() - 1 -
                       workspace_.style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent);
    if (control->kind() && !heightBefore_) {
        heightBefore_ = height;
        workspace_.resizeDocks({dock}, {std::min(height, enough)}, Qt::Vertical);
    } else if (!control->kind() && heightBefore_) {
        workspace_.resizeDocks({dock}, {std::max(height, *heightBefore_)}, Qt::Vertical);
        heightBefore_.reset();
        // Nothing of the cut list's run is left to read, so the panel that it covered comes back.
        if (covered_ != nullptr && inFrontOf(workspace_, *panel) == nullptr) {
            workspace_.showPanel(covered_);
        }
        covered_ = nullptr;
    }
}

void ShuntingCommands::markMishaps() {
    std::vector<Interval> marks;
    const Playback* playback = control->current();
    for (std::size_t index = 0; playback != nullptr && index < playback->whole().eventCount(); ++index) {
        if (const RunEvent event = playback->whole().eventAt(index); isMishap(event.kind)) {
            marks.push_back({event.time, event.time});
        }
    }
    timeline->setMarks(std::move(marks));
}

} // namespace yardwright
