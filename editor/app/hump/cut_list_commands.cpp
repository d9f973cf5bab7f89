#include "editor/app/hump/cut_list_commands.h"

#include "core/drawing/hump/study_tables.h"
#include "core/io/hump/cut_list_csv.h"
#include "core/scene/edits/cut_list_edits.h"
#include "core/scene/shunting/hump_study.h"
#include "core/scene/shunting/many_runs.h"
#include "editor/app/text_reading.h"
#include "editor/app/yard_workspace.h"
#include "editor/tools/hump/hump_sheets.h"
#include "editor/tools/own_types.h"
#include "editor/tools/sheets.h"
#include "widgets/hump/cut_list_panel.h"

#include <QInputDialog>
#include <QRandomGenerator>

namespace yardwright {

CutListCommands::CutListCommands(Document& document, YardWorkspace& workspace, FileCommands& files,
                                 ActionRegistry& actions, QMenu* menu, const std::function<bool()>& available)
    : QObject(&workspace), document_(document), panel_(*workspace.cutList), files_(files) {
    addRowActions(actions, menu->addMenu(tr("Rows of the cut &list")), available);
    QAction* fill = actions.add(
        menu, {"cut-list-random", tr("Fill the cut list at &random…"), "dice", {}, tr("Replace it with mixed traffic")},
        [this] { fillAtRandom(); }, available);
    QAction* read = actions.add(
        menu,
        {"cut-list-import", tr("&Import a cut list…"), "import", {}, tr("A CSV file with the columns wagon and track")},
        [this] { import(); }, available);
    panel_.addButton(fill, false);
    panel_.addButton(read, false);
    connect(&document, &Document::committed, this, &CutListCommands::refresh);
    connect(panel_.table, &SheetTable::refused, this,
            [this](const QString& cause) { document_.refuse({cause.toStdString()}); });
    connect(panel_.table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [&actions] { actions.refresh(); });
}

void CutListCommands::addRowActions(ActionRegistry& actions, QMenu* menu, const std::function<bool()>& available) {
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& run, const std::function<bool()>& when) {
        QAction* action = actions.add(menu, spec, run, [available, when] { return available() && (!when || when()); });
        panel_.addButton(action, false);
        return action;
    };
    const auto selected = [this] { return panel_.table->selectionModel()->hasSelection(); };
    add({"cut-list-add", tr("&Add a wagon to the cut list"), "add-row", {}, tr("A visitor like the row before it")},
        [this] { addWagon(); }, {});
    add(
        {"cut-list-take", tr("Add the &selected vehicles to the cut list"), "vehicle"},
        [this] { addSelectedVehicles(); },
        [this] { return !selectedIn(document_.scene().vehicles, document_.selection()).empty(); });
    add({"cut-list-earlier", tr("Hump these wagons &earlier"), "move-up"}, [this] { move(-1); }, selected);
    add({"cut-list-later", tr("Hump these wagons &later"), "move-down"}, [this] { move(1); }, selected);
    QAction* remove = add(
        {"cut-list-remove", tr("&Take these wagons off the cut list"), "delete"},
        [this] {
            commit(translated("Remove from the cut list"), removeCutRows(document_.scene(), panel_.selectedRows()));
        },
        selected);
    connect(&panel_, &CutListPanel::removalRequested, remove, &QAction::trigger);
}

void CutListCommands::refresh() {
    const Scene& scene = document_.scene();
    const std::size_t rows = scene.shunting.cutList.size();
    panel_.table->display(rows,
                          [this, scene, tracks = rows == 0 ? std::vector<Id>() : byName(scene, sortingTracksOf(scene))](
                              std::size_t row) { return sheetOf(document_, scene, cutRowSheet(scene, row, tracks)); });
}

void CutListCommands::commit(const std::string& step, const Result<Scene>& scene, const std::set<std::size_t>& rows) {
    if (!scene) {
        document_.refuse(scene.error());
        return;
    }
    emit listNeeded();
    document_.commit(step, *scene, document_.selection());
    panel_.selectRows(rows);
}

std::vector<Id> CutListCommands::destinations() {
    emit files_.sceneNeeded();
    std::vector<Id> tracks = byName(document_.scene(), sortingTracksOf(document_.scene()));
    if (tracks.empty()) {
        document_.refuse({translated(
            "A cut list needs a hump with tracks below it. Raise one with the Hump tool, or have one designed")});
    }
    return tracks;
}

void CutListCommands::insert(const std::string& step, std::vector<CutRow> rows) {
    const std::vector<Id> tracks = destinations();
    if (tracks.empty()) {
        return;
    }
    const std::vector<CutRow>& list = document_.scene().shunting.cutList;
    const std::set<std::size_t> selected = panel_.selectedRows();
    const std::size_t place = selected.empty() ? list.size() : *selected.rbegin() + 1;
    std::set<std::size_t> added;
    for (CutRow& row : rows) {
        row.track =
            place > 0 && std::ranges::count(tracks, list[place - 1].track) > 0 ? list[place - 1].track : tracks.front();
        added.insert(place + added.size());
    }
    commit(step, insertCutRows(document_.scene(), place, std::move(rows)), added);
}

void CutListCommands::addWagon() {
    const Scene& scene = document_.scene();
    const std::vector<CutRow>& list = scene.shunting.cutList;
    const std::set<std::size_t> selected = panel_.selectedRows();
    const Vehicle* model =
        list.empty() ? nullptr : wagonIn(scene, selected.empty() ? list.back() : list.at(*selected.rbegin()));
    insert(translated("Add to the cut list"),
           {{.visitor = model != nullptr ? Vehicle{.type = model->type, .load = model->carried()}
                                         : Vehicle{.type = usualWagonOf(scene)}}});
}

void CutListCommands::addSelectedVehicles() {
    std::vector<CutRow> rows;
    for (const Id vehicle : selectedIn(document_.scene().vehicles, document_.selection())) {
        rows.push_back({.vehicle = vehicle});
    }
    insert(translated("Add to the cut list"), std::move(rows));
}

void CutListCommands::fillAtRandom() {
    constexpr int usualWagons = 50;
    const std::vector<Id> tracks = destinations();
    if (tracks.empty()) {
        return;
    }
    bool accepted = false;
    const int wagons =
        QInputDialog::getInt(panel_.window(), tr("Fill the cut list"), tr("Wagons, in place of those in the list:"),
                             usualWagons, 1, static_cast<int>(mostCutRows), 1, &accepted);
    if (accepted) {
        Scene emptied = document_.scene();
        emptied.shunting.cutList.clear();
        commit(
            translated("Fill the cut list"),
            insertCutRows(emptied, 0,
                          randomCutList(freightTypes(typesOnOffer(emptied).vehicles), tracks,
                                        static_cast<std::size_t>(wagons), QRandomGenerator::global()->generate64())));
    }
}

void CutListCommands::move(int direction) {
    const std::set<std::size_t> selected = panel_.selectedRows();
    std::set<std::size_t> moved;
    for (const std::size_t row : selected) {
        moved.insert(direction > 0 ? row + 1 : row - 1);
    }
    commit(translated("Reorder the cut list"), moveCutRows(document_.scene(), selected, direction), moved);
}

void CutListCommands::import(QString path) {
    if (destinations().empty()) {
        return;
    }
    if (path.isEmpty()) {
        path = files_.askToOpen(tr("Import a cut list"), tr("Cut lists (*.csv);;All files (*)"));
    }
    if (path.isEmpty()) {
        return;
    }
    const Scene before = document_.scene();
    std::string encoding;
    const std::optional<LoadedScene> loaded =
        readTextFile<LoadedScene>(files_, panel_.window(), path, encoding, [&, own = ownTypes()](const Progress&) {
            return importCutList(before, pathOf(path), encoding, own);
        });
    if (loaded) {
        commit(translated("Import cut list"), loaded->scene);
        files_.warn(loaded->warnings, [list = loaded->scene.shunting.cutList](const Scene& scene) {
            return scene.shunting.cutList == list;
        });
    }
}

} // namespace yardwright
