#include "editor/app/hump/hump_commands.h"

#include "core/drawing/hump/route_plan.h"
#include "core/drawing/hump/study_tables.h"
#include "core/io/hump/cut_list_csv.h"
#include "core/io/hump/figure_files.h"
#include "core/io/output_file.h"
#include "core/scene/bounds.h"
#include "core/scene/shunting/hump_design.h"
#include "editor/app/hump/cut_list_commands.h"
#include "editor/app/hump/hump_runner.h"
#include "editor/app/job.h"
#include "editor/app/yard_workspace.h"
#include "editor/tools/hump/hump_sheets.h"
#include "editor/tools/sheets.h"
#include "widgets/hump/cut_list_panel.h"
#include "widgets/hump/hump_panel.h"
#include "widgets/hump/many_runs_panel.h"
#include "widgets/text.h"

#include <QDockWidget>
#include <QMessageBox>
#include <QPushButton>

namespace yardwright {
namespace {

QDockWidget* dockOf(const QWidget* panel) {
    return qobject_cast<QDockWidget*>(panel->parentWidget());
}

bool runsOver(const RouteStudy& route, Id object) {
    return route.track == object || std::ranges::count(route.switches, object, &RouteSwitch::points) > 0 ||
           std::ranges::count(route.easy.retarders, object, &RetarderSetting::retarder) > 0;
}

} // namespace

HumpCommands::HumpCommands(Document& document, YardWorkspace& workspace, FileCommands& files, ActionRegistry& actions,
                           QMenu* menu, const std::function<bool()>& inYard)
    : QObject(&workspace), document_(document), workspace_(workspace), files_(files), hump_(workspace.profile->hump()),
      runner_(new HumpRunner(document, *workspace.cutList->runs)) {
    runner_->setParent(this);
    addStudyActions(actions, menu, inYard);
    menu->addSeparator();
    actions.add(
        menu, {"cut-list", tr("Show the &cut list"), {}, {}, tr("The wagons to hump, and many runs of them")},
        [this] { showCutList(); }, inYard);
    list_ = new CutListCommands(document, workspace, files, actions, menu, inYard);
    connect(list_, &CutListCommands::listNeeded, this, [this] { workspace_.showPanel(workspace_.cutList); });
    menu->addSeparator();
    addExports(actions, menu->addMenu(tr("&Export as CSV")), inYard);
    addRunActions(actions, menu, inYard);
    connectPanels();
    markRouteInPlan();
}

bool HumpCommands::takeCutList(const QString& path) {
    if (!hump_.study()) {
        return false;
    }
    list_->import(path);
    return true;
}

void HumpCommands::addStudyActions(ActionRegistry& actions, QMenu* menu, const std::function<bool()>& inYard) {
    actions.add(
        menu,
        {"hump-study", tr("&Study the hump"), "hump", {Qt::Key_F7}, tr("Show the rollers' curves and the figures")},
        [this] { showStudy(); }, inYard);
    QAction* designing = actions.add(
        menu,
        {"hump-design",
         tr("&Design this hump…"),
         "design",
         {},
         tr("Propose a profile and retarders that meet the rules")},
        [this] { design(); }, [this, inYard] { return inYard() && !document_.scene().tracks.empty(); });
    auto* raising = new QAction(actions.at("hump")->icon(), tr("Raise a hump"), this);
    raising->setObjectName("hump-raise");
    connect(raising, &QAction::triggered, actions.at("hump"), &QAction::trigger);
    workspace_.hump->setActions(designing, raising);
    actions.add(
        menu, {"hump-settings", tr("Hump se&ttings"), {}, {}, tr("The rollers, the wind and the humping speed")},
        [this] {
            showStudy();
            workspace_.hump->showPage(workspace_.hump->settings);
        },
        inYard);
    const auto addSwitch = [&](const ActionSpec& spec, auto isOn, auto set) {
        QAction* action = actions.add(menu, spec, [this, isOn, set] { (hump_.*set)(!(hump_.*isOn)()); }, inYard);
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action, [this, action, isOn] { action->setChecked((hump_.*isOn)()); });
    };
    addSwitch({"hump-curves", tr("Curves on the &profile")}, &HumpModel::showsCurves, &HumpModel::showCurves);
    addSwitch({"hump-other-routes", tr("&Other routes faintly")}, &HumpModel::showsOtherRoutes,
              &HumpModel::showOtherRoutes);
}

void HumpCommands::addRunActions(ActionRegistry& actions, QMenu* menu, const std::function<bool()>& inYard) {
    menu->addSeparator();
    menu->addAction(actions.at("hump-cut-list"));
    workspace_.cutList->addButton(actions.at("hump-cut-list"), true);
    QAction* many = actions.add(
        menu,
        {"hump-many", tr("Hump &many times"), "dice", {}, tr("With random resistances, for the shares of mishaps")},
        [this] {
            emit files_.sceneNeeded();
            showCutList();
            runner_->start();
        },
        [this, inYard] { return inYard() && !runner_->isRunning() && !document_.scene().tracks.empty(); });
    workspace_.cutList->runs->addButton(many);
    connect(runner_, &HumpRunner::changed, this, [&actions] { actions.refresh(); });
}

void HumpCommands::addExports(ActionRegistry& actions, QMenu* menu, const std::function<bool()>& inYard) {
    const auto add = [&](const QString& id, const QString& title, const std::function<Result<std::string>()>& csv,
                         const std::function<bool()>& available) {
        const auto run = [this, id, title, csv] {
            emit files_.sceneNeeded();
            if (const Result<std::string> text = csv()) {
                files_.exportWith(title, ".csv", "-" + id, [&text](const std::filesystem::path& path, const Progress&) {
                    return writeFile(path, *text);
                });
            } else {
                document_.refuse(text.error());
            }
        };
        QAction* action = actions.add(menu, {"export-hump-" + id, title + "…", "export"}, run,
                                      [inYard, available] { return inYard() && available(); });
        action->setIconText(tr("Export %1 as CSV").arg(title.toLower()));
        action->setToolTip(action->iconText());
        return action;
    };
    using Tabulate = FigureTable (*)(const Scene&, const HumpStudy&);
    const auto addStudy = [&](const QString& id, const QString& title, Tabulate tabulate) {
        const auto csv = [this, tabulate] {
            const Scene& scene = document_.scene();
            return studyHump(scene).map([&](const HumpStudy& study) { return csvOf(tabulate(scene, study)); });
        };
        add(id, title, csv, [this] { return !document_.scene().tracks.empty(); });
    };
    addStudy("curves", tr("Rollers' curves"), curveTable);
    addStudy("routes", tr("Routes of the hump"), routeTable);
    addStudy("retarders", tr("Retarder settings"), [](const Scene& scene, const HumpStudy& study) {
        return retarderTable(scene, routesByName(scene, study));
    });
    addStudy("switches", tr("Spare seconds"), switchTable);
    QAction* list = add(
        "cut-list", tr("Cut list"), [this] { return cutListCsv(document_.scene()); },
        [this] { return !document_.scene().shunting.cutList.empty(); });
    workspace_.cutList->addButton(list, false);
    const auto haveRun = [this] { return runner_->results() != nullptr; };
    add(
        "runs", tr("Shares of many runs"),
        [this] {
            const InEnglish english;
            return csvOf(shareTable(*runner_->results()));
        },
        haveRun);
    add(
        "coupling-speeds", tr("Coupling speeds"), [this] { return csvOf(couplingSpeedTable(*runner_->results())); },
        haveRun);
}

void HumpCommands::connectPanels() {
    HumpPanel* panel = workspace_.hump;
    connect(dockOf(panel), &QDockWidget::visibilityChanged, panel, &HumpPanel::setInSight);
    connect(panel, &HumpPanel::routeChosen, this, &HumpCommands::showRoute);
    connect(panel, &HumpPanel::objectChosen, this, &HumpCommands::showObject);
    connect(panel->settings, &PropertyPanel::entered, this, &HumpCommands::showSettings);
    connect(panel->settings, &PropertyPanel::done, workspace_.plan, qOverload<>(&QWidget::setFocus));
    connect(&document_, &Document::committed, this, [this, panel] {
        panel->settings->clearRefusal();
        showSettings();
    });
    connect(&workspace_, &QMainWindow::tabifiedDockWidgetActivated, this, [this, panel](const QDockWidget* dock) {
        if (dock->widget() == panel) {
            showStudy();
        } else if (dock->widget() == workspace_.cutList ||
                   (dock->widget() == workspace_.profile && panel->isInSight() && hump_.study())) {
            makeRoomBelow();
        }
    });
    connect(&document_, &Document::replaced, this, [this] {
        hump_.choose(Id::None);
        hump_.showCurves(std::nullopt);
    });
    // Queued, as the workspace has yet to come to the front and get its layout.
    connect(
        &document_, &Document::replaced, this,
        [this] {
            const Shunting& shunting = document_.scene().shunting;
            if (workspace_.isVisible() && (!shunting.cutList.empty() || shunting.hump != HumpSettings{}) &&
                hump_.study()) {
                showStudy();
            } else if (!hump_.study() && workspace_.hump->isInSight()) {
                workspace_.restoreState(std::exchange(layoutBeforeStudy_, {}));
                workspace_.showPanel(workspace_.findings);
            }
        },
        Qt::QueuedConnection);
    showSettings();
}

void HumpCommands::markRouteInPlan() {
    PlanView* plan = workspace_.plan;
    plan->addMarking([this] {
        const RouteStudy* route = workspace_.hump->isInSight() ? hump_.route() : nullptr;
        return std::vector{route != nullptr ? drawRouteInPlan(hump_.sceneModel().scene(), *route) : DrawList()};
    });
    connect(&hump_, &HumpModel::choiceChanged, plan, qOverload<>(&QWidget::update));
    connect(dockOf(workspace_.hump), &QDockWidget::visibilityChanged, plan, qOverload<>(&QWidget::update));
}

void HumpCommands::showSettings() {
    workspace_.hump->settings->display(sheetOf(document_, document_.scene(), humpSettingsSheet(document_.scene())));
}

void HumpCommands::makeRoomForFigures() {
    QDockWidget* dock = dockOf(workspace_.hump);
    QDockWidget* above = dockOf(workspace_.properties);
    if (dock->isFloating() || workspace_.dockWidgetArea(dock) != Qt::RightDockWidgetArea) {
        return;
    }
    const int rest = workspace_.height() * 36 / 100;
    if (!above->isFloating() && workspace_.dockWidgetArea(above) == Qt::RightDockWidgetArea && above->height() > rest) {
        workspace_.resizeDocks({dock, above}, {workspace_.height() - rest, rest}, Qt::Vertical);
    }
    const int width = std::min(26 * workspace_.fontMetrics().height(), workspace_.width() * 27 / 100);
    if (workspace_.width() - workspace_.centralWidget()->geometry().right() < width) {
        workspace_.resizeDocks({dock}, {width}, Qt::Horizontal);
    }
}

void HumpCommands::makeRoomBelow() {
    workspace_.makeRoomBelow(55);
}

void HumpCommands::showStudy() {
    if (layoutBeforeStudy_.isEmpty()) {
        layoutBeforeStudy_ = workspace_.saveState();
    }
    workspace_.showPanel(workspace_.hump);
    makeRoomForFigures();
    if (hump_.study()) {
        workspace_.showPanel(workspace_.profile);
        makeRoomBelow();
        hump_.showCurves(true);
        showRoute(hump_.chosen());
        workspace_.profile->frameRoute();
    }
}

void HumpCommands::showCutList() {
    workspace_.showPanel(workspace_.cutList);
    makeRoomBelow();
}

void HumpCommands::showRoute(Id track) {
    hump_.choose(track);
    const RouteStudy* route = hump_.route();
    // With nothing selected, the section may be left over from a track that the route soon branches off.
    if (route != nullptr &&
        (document_.model().selection().empty() || stretchOn(*route, workspace_.profile->track()) == nullptr)) {
        document_.select({});
        workspace_.profile->showTrack(hump_.study()->crestTrack);
    }
}

void HumpCommands::showObject(Id object) {
    const std::shared_ptr<const HumpStudy> study = hump_.study();
    if (!study) {
        return;
    }
    // Selecting may turn to another route, so the one that is meant is chosen afterwards.
    const auto through =
        std::ranges::find_if(study->routes, [object](const auto& route) { return runsOver(route, object); });
    const Id route =
        runsOver(*hump_.route(), object) || through == study->routes.end() ? hump_.route()->track : through->track;
    document_.select({{object}});
    hump_.choose(route);
    workspace_.showPanel(workspace_.profile);
    if (const Box3 place = boundsOf(document_.scene(), Pick{object}); route != object && !place.isEmpty()) {
        workspace_.frameAround(place.center());
    }
}

void HumpCommands::design() {
    emit files_.sceneNeeded();
    const auto designed =
        runJob<HumpDesign>(workspace_.window(), tr("Designing the hump"),
                           [scene = document_.scene()](const Progress&) { return designHump(scene); });
    if (!designed) {
        return;
    }
    if (!*designed) {
        files_.complain(tr("No hump could be designed:"), designed->error());
        return;
    }
    const HumpDesign& proposal = **designed;
    QString notes;
    for (const std::string& note : proposal.notes) {
        notes += "<li>" + toQString(note).toHtmlEscaped() + "</li>";
    }
    // The proposal shows behind its notes, with its curves and figures.
    document_.select({});
    document_.preview(proposal.scene);
    showStudy();
    QMessageBox box(QMessageBox::NoIcon, tr("Design this hump"),
                    "<p>" + tr("The profile now shows this proposal. The plan stays as it is.") + "</p><ul>" + notes +
                        "</ul>",
                    QMessageBox::Ok | QMessageBox::Cancel, workspace_.window());
    box.setTextFormat(Qt::RichText);
    box.button(QMessageBox::Ok)->setText(tr("Use this design"));
    box.move(workspace_.centralWidget()->mapToGlobal(QPoint(20, 0))); // Off the profile.
    if (box.exec() == QMessageBox::Ok) {
        document_.commit(translated("Design the hump"), proposal.scene, {});
    } else {
        document_.preview(std::nullopt);
        workspace_.profile->frameRoute();
    }
}

} // namespace yardwright
