#include "editor/app/crowd/crowd_commands.h"

#include "core/io/crowd/trajectories.h"
#include "core/scene/edits/station_edits.h"
#include "editor/app/crowd/crowd_tools.h"
#include "editor/app/crowd/crowd_workspace.h"
#include "editor/tools/crowd/placing_tools.h"
#include "widgets/text.h"

#include <QActionGroup>

namespace yardwright {

CrowdCommands::CrowdCommands(Document& document, CrowdWorkspace& workspace, CrowdTools& tools, FileCommands& files,
                             ActionRegistry& actions, QMenu* menu)
    : document_(document), workspace_(workspace), tools_(tools), files_(files), actions_(actions),
      exchange_(document, workspace, files) {
    addTools(menu->addMenu(tr("&Tools")));
    addEditActions(menu);
    addRunActions(menu);
    addPlaybackActions(menu);
}

QAction* CrowdCommands::add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run,
                            const std::function<bool()>& available) {
    return actions_.add(menu, spec, run,
                        [this, available] { return !workspace_.isHidden() && (!available || available()); });
}

void CrowdCommands::addTools(QMenu* menu) {
    auto* group = new QActionGroup(this);
    for (const ToolBox::Entry& entry : tools_.entries()) {
        group->addAction(add(menu, entry.action, [this, id = entry.action.id] { tools_.activate(id); }))
            ->setCheckable(true);
    }
    connect(&tools_, &ToolBox::activated, this, [this](const QString& id) { actions_.at(id)->setChecked(true); });
}

void CrowdCommands::addObject(const std::string& step, const std::function<Result<Scene>(const Scene&)>& edit) {
    emit files_.sceneNeeded();
    if (const Result<Scene> scene = edit(document_.scene())) {
        document_.commit(step, *scene, {{scene->lastId}});
    } else {
        document_.refuse(scene.error());
    }
}

void CrowdCommands::addTrain() {
    addObject(translated("Add train"), [this](const Scene& scene) {
        const Id selected = document_.selection().empty() ? Id::None : document_.selection().back().id;
        const auto train = scene.trains.find(selected);
        const auto platform = scene.platforms.find(train ? train->platform : selected);
        return addCommuterTrain(scene, (platform ? platform : *scene.platforms.begin())->id);
    });
    CrowdWorkspace::raise(workspace_.timetable);
}

void CrowdCommands::changeStorey(int steps) {
    const std::vector<crowd::Storey> storeys = storeysByLevel(document_.scene());
    const auto index = std::ranges::find(storeys, workspace_.storey(), &crowd::Storey::id) - storeys.begin() + steps;
    if (index >= 0 && index < std::ssize(storeys)) {
        workspace_.showStorey(storeys[static_cast<std::size_t>(index)].id);
    }
}

void CrowdCommands::addEditActions(QMenu* menu) {
    const auto severalStoreys = [this] { return document_.scene().storeys.size() > 1; };
    const auto hasPlatform = [this] { return !document_.scene().platforms.empty(); };
    add(menu, {"add-storey", tr("Add a storey &above"), "storey"}, [this] {
        addObject(translated("Add storey"), [](const Scene& scene) { return addStorey(scene, true); });
    })->setIconText(tr("Add storey"));
    add(menu, {"add-basement", tr("Add a storey &below")},
        [this] { addObject(translated("Add storey"), [](const Scene& scene) { return addStorey(scene, false); }); });
    add(
        menu, {"storey-up", tr("Show the storey above"), {}, {Qt::Key_PageUp}}, [this] { changeStorey(1); },
        severalStoreys);
    add(
        menu, {"storey-down", tr("Show the storey below"), {}, {Qt::Key_PageDown}}, [this] { changeStorey(-1); },
        severalStoreys);
    add(menu, {"add-group", tr("Add a &group"), "group", {}, tr("People with speeds, delays and a route of their own")},
        [this] { addObject(translated("Add group"), [](const Scene& scene) { return addGroup(scene, Id::None); }); })
        ->setIconText(tr("Add group"));
    add(
        menu,
        {"add-train", tr("Add a trai&n"), "train", {}, tr("After the last at the selected platform, and like it")},
        [this] { addTrain(); }, hasPlatform);
    menu->addSeparator();
    add(menu,
        {"import-floor-plan", tr("Import a &floor plan…"), "import", {}, tr("WKT or DXF, onto the storey on show")},
        [this] { exchange_.importFloorPlan(); });
    add(
        menu,
        {"import-timetable",
         tr("Import a t&imetable…"),
         "import",
         {},
         tr("Replace the trains with those of a CSV file")},
        [this] { exchange_.importTimetable(); }, hasPlatform);
    add(
        menu,
        {"import-people",
         tr("Import start &points…"),
         {},
         {},
         tr("For the selected source, from a CSV file with x and y")},
        [this] { exchange_.importPeople(); },
        [this] {
            return document_.selection().size() == 1 &&
                   document_.scene().sources.find(document_.selection().front().id);
        });
    menu->addSeparator();
}

void CrowdCommands::run() {
    emit files_.sceneNeeded();
    tools_.activate(tools_.entries().front().action.id); // So that a click picks a person.
    workspace_.runner.start();
    workspace_.timeline->setTime(0.0);
    workspace_.timeline->setPlaying(true);
}

void CrowdCommands::addRunActions(QMenu* menu) {
    CrowdRunner* runner = &workspace_.runner;
    add(
        menu, {"run", tr("&Run"), "run", {Qt::Key_F5}, tr("Simulate the crowd, and play it")}, [this] { run(); },
        [this] { return hasCrowd(document_.scene()); });
    add(
        menu, {"stop-run", tr("&Stop"), "stop", {Qt::SHIFT | Qt::Key_F5}, tr("Cancel the run")},
        [runner] { runner->stop(); }, [runner] { return runner->isRunning(); });
    add(
        menu,
        {"keep-variant",
         tr("&Keep to compare"),
         "compare",
         {},
         tr("Show this run beside the next, after you have changed something")},
        [runner] { runner->keep(runner->last(), translated("Kept")); },
        [runner] { return runner->study() != nullptr && runner->variant() != runner->last(); });
    add(menu,
        {"compare-file", tr("&Compare with a file…"), {}, {}, tr("Run another scene, and show it beside this one")},
        [this] { exchange_.compareWithFile(); });
    add(
        menu, {"drop-variant", tr("Stop comparin&g")}, [runner] { runner->keep(nullptr); },
        [runner] { return runner->variant() != nullptr; });
    menu->addSeparator();
}

void CrowdCommands::playOrPause() {
    Timeline& timeline = *workspace_.timeline;
    if (!timeline.isPlaying() && workspace_.runner.current() == nullptr) {
        run();
    } else {
        timeline.setPlaying(!timeline.isPlaying());
    }
}

void CrowdCommands::addPlaybackActions(QMenu* menu) {
    Timeline* timeline = workspace_.timeline;
    const auto hasScenario = [this] { return hasCrowd(document_.scene()); };
    const auto step = [this, timeline](double direction) {
        timeline->setPlaying(false);
        timeline->setTime(timeline->time() + direction * crowd::frameIntervalOf(document_.scene().crowdSettings));
    };
    add(
        menu, {"to-start", tr("Go to the start"), "to-start", {Qt::CTRL | Qt::Key_Home}},
        [timeline] { timeline->setTime(0.0); }, hasScenario);
    add(
        menu, {"step-back", tr("Step back"), "step-back", {Qt::CTRL | Qt::Key_Left}}, [step] { step(-1.0); },
        hasScenario);
    add(
        menu, {"play", tr("Pla&y or pause"), "play", {Qt::Key_K}, tr("Runs first if the scenario has changed")},
        [this] { playOrPause(); }, hasScenario);
    add(menu, {"step-on", tr("Step on"), "step-on", {Qt::CTRL | Qt::Key_Right}}, [step] { step(1.0); }, hasScenario);
    add(
        menu, {"to-end", tr("Go to the end"), "to-end", {Qt::CTRL | Qt::Key_End}},
        [timeline] { timeline->setTime(timeline->duration()); }, hasScenario);
}

void CrowdCommands::addExports(QMenu* menu) {
    menu->addSeparator();
    QMenu* own = menu->addMenu(tr("&Crowd"));
    own->setObjectName("crowd-exports");
    const auto addExport = [&](const QString& id, const QString& title, const std::function<void()>& run,
                               const std::function<bool()>& available) {
        add(own, {"export-" + id, title + "…"}, run, available)->setIconText(tr("Export %1").arg(title));
    };
    const auto hasStation = [this] { return !document_.scene().storeys.empty(); };
    const auto hasResults = [this] { return workspace_.runner.study() != nullptr; };
    addExport("report", tr("Report as PDF"), [this] { exchange_.exportReport(); }, hasResults);
    addExport("results", tr("Results as CSV"), [this] { exchange_.exportResults(); }, hasResults);
    addExport(
        "crowd-chart", tr("Chart as PNG"),
        [this] {
            files_.exportPicture(
                tr("Chart as PNG"), [this] { return workspace_.results->picture(); },
                document_.name() + '-' + workspace_.results->chartKey());
        },
        hasResults);
    addExport("crowd-chart-values", tr("Chart as CSV"), [this] { exchange_.exportChart(); }, hasResults);
    own->addSeparator();
    for (const TrajectoryFormat& format : trajectoryFormats()) {
        addExport(
            "trajectories-" + toQString(format.name), tr("Trajectories as %1").arg(toQString(format.title)),
            [this, &format] { exchange_.exportTrajectories(format); }, hasStation);
    }
    own->addSeparator();
    addExport(
        "scenario", tr("Scenario as JSON"), [this] { files_.exportAs(tr("Scenario as JSON"), ".json", {}); },
        hasStation);
    addExport("floors", tr("Floors of this storey as WKT"), [this] { exchange_.exportFloors(); }, hasStation);
    addExport(
        "timetable", tr("Timetable as CSV"),
        [this] { files_.exportAs(tr("Timetable as CSV"), ".csv", {.format = "csv", .table = "timetable"}); },
        [this] { return !document_.scene().trains.empty(); });
}

} // namespace yardwright
