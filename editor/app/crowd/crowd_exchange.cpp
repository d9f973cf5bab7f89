#include "editor/app/crowd/crowd_exchange.h"

#include "core/io/crowd/crowd_tables.h"
#include "core/io/crowd/floor_files.h"
#include "core/io/crowd/result_files.h"
#include "core/io/crowd/trajectories.h"
#include "core/io/output_file.h"
#include "core/scene/edits/station_edits.h"
#include "editor/app/crowd/crowd_workspace.h"
#include "editor/app/job.h"
#include "editor/app/text_reading.h"
#include "widgets/text.h"

#include <QFileInfo>
#include <QInputDialog>

namespace yardwright {

template <typename Read>
std::optional<Read> CrowdExchange::read(const QString& path, std::string& encoding,
                                        const std::function<Result<Read>(const Progress&)>& work) {
    return readTextFile<Read>(files_, workspace_.window(), path, encoding, work);
}

void CrowdExchange::importFloorPlan(QString path) {
    emit files_.sceneNeeded();
    if (path.isEmpty()) {
        path = files_.askToOpen(tr("Import a floor plan"), tr("Floor plans (*.wkt *.dxf);;All files (*)"));
    }
    std::optional<ImportOptions> options = path.isEmpty() ? std::nullopt : files_.askForLayers(path);
    if (!options) {
        return;
    }
    const Scene before = document_.scene();
    const auto loaded =
        read<LoadedScene>(path, options->encoding, [&, storey = workspace_.storey()](const Progress& progress) {
            return addFloorPlan(before, storey, pathOf(path), *options, progress);
        });
    if (!loaded) {
        return;
    }
    Selection added;
    for (const StationPart& part : stationPartsOf(loaded->scene)) {
        if (part.id > before.lastId && !isEmpty(before)) {
            added.push_back({part.id});
        }
    }
    document_.commit(translated("Import floor plan"), loaded->scene, std::move(added));
    files_.warn(loaded->warnings, [before](const Scene& scene) { return scene != before; });
    workspace_.frameSelection();
}

std::optional<double> CrowdExchange::askForStart(const Scene& imported) {
    // Seconds.
    constexpr double timeOfDay = 3600.0;
    constexpr double lead = 120.0;
    const std::vector<Id> trains = trainsByArrival(imported);
    const double first = trains.empty() ? 0.0 : imported.trains.at(trains.front()).arrival;
    QString text = toQString(clockText(60.0 * std::floor(std::max(first - lead, 0.0) / 60.0)));
    for (QString refusal; first >= timeOfDay;) {
        bool accepted = false;
        text = QInputDialog::getText(
            workspace_.window(), tr("Import a timetable"),
            asRichText(refusal +
                       tr("The first train is due at %1. The run starts at:").arg(toQString(clockText(first)))),
            QLineEdit::Normal, text, &accepted);
        const Result<double> start = parseTime(text.trimmed().toStdString());
        if (!accepted || (start && *start <= first)) {
            return accepted ? std::optional(*start) : std::nullopt;
        }
        refusal = (start ? tr("That is after the first train") : toQString(start.error().cause)) + ".\n";
    }
    return 0.0;
}

void CrowdExchange::importTimetable(QString path) {
    emit files_.sceneNeeded();
    if (path.isEmpty()) {
        path = files_.askToOpen(tr("Import a timetable"), tr("Timetables (*.csv);;All files (*)"));
    }
    if (path.isEmpty()) {
        return;
    }
    const Scene before = document_.scene();
    TimetableOptions options;
    const auto load = [&] {
        return read<LoadedScene>(path, options.encoding, [&](const Progress&) {
            return yardwright::importTimetable(before, pathOf(path), options);
        });
    };
    std::optional<LoadedScene> loaded = load();
    const std::optional<double> start = loaded ? askForStart(loaded->scene) : std::nullopt;
    if (start != 0.0) {
        options.start = start.value_or(0.0);
        loaded = start ? load() : std::nullopt;
    }
    if (loaded) {
        document_.commit(translated("Import timetable"), loaded->scene, {});
        files_.warn(loaded->warnings, [before](const Scene& scene) { return scene != before; });
        CrowdWorkspace::raise(workspace_.timetable);
    }
}

void CrowdExchange::importPeople() {
    emit files_.sceneNeeded();
    const std::vector<Id> sources = selectedIn(document_.scene().sources, document_.selection());
    const QString path = files_.askToOpen(tr("Import start points"), tr("Tables with x and y (*.csv);;All files (*)"));
    std::string encoding;
    const auto points = path.isEmpty() || sources.empty()
                            ? std::nullopt
                            : read<std::vector<Vec2>>(
                                  path, encoding, [&](const Progress&) { return readPeople(pathOf(path), encoding); });
    if (!points) {
        return;
    }
    const Result<void> applied =
        document_.apply(translated("Import start points"), document_.scene(),
                        [&](const Scene& scene) { return setStartPoints(scene, sources.front(), *points); });
    applied ? workspace_.frameSelection() : document_.refuse(applied.error());
}

void CrowdExchange::compareWithFile() {
    const QString path =
        files_.askToOpen(tr("Compare with"), tr("Scenes and scenarios (*.yard *.json);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    std::shared_ptr<CrowdRun> run;
    auto study = runJob<crowd::Study>(
        workspace_.window(), tr("Running %1").arg(name),
        [&, seeds = workspace_.runner.seeds](const Progress& progress) {
            return loadScene(pathOf(path), {progress.stop}).and_then([&](LoadedScene loaded) -> Result<crowd::Study> {
                if (!hasCrowd(loaded.scene)) {
                    return tl::unexpected(Error{translated("it has no crowd scenario"), path.toStdString()});
                }
                run = std::make_shared<CrowdRun>(std::move(loaded.scene), seeds);
                return run->simulate(progress);
            });
        });
    if (study && *study) {
        run->finish(std::move(**study));
        workspace_.runner.keep(run, QFileInfo(path).completeBaseName().toStdString());
    } else if (study) {
        files_.complain(tr("%1 could not be run.").arg(name), study->error());
    }
}

void CrowdExchange::exportFloors() {
    files_.exportAs(tr("Floors as WKT"), ".wkt",
                    {.format = "wkt", .storey = nameOf(document_.scene(), workspace_.storey())});
}

void CrowdExchange::exportTrajectories(const TrajectoryFormat& format) {
    files_.exportWith(toQString(format.title), toQString(format.extension), "-trajectories",
                      [this, &format](const std::filesystem::path& path, const Progress& progress) {
                          return yardwright::exportTrajectories(scenarioOf(document_.scene()), path, format.name,
                                                                progress)
                              .map([](const crowd::Results&) {});
                      });
}

void CrowdExchange::exportResults() {
    files_.exportWith(tr("Results as CSV"), ".csv", "-results",
                      [run = workspace_.runner.last()](const std::filesystem::path& path, const Progress&) {
                          return writeFile(path, run->seeds() > 1 ? resultsCsv(*run->study())
                                                                  : resultsCsv(run->study()->first));
                      });
}

void CrowdExchange::exportReport() {
    const CrowdRunner& runner = workspace_.runner;
    const std::shared_ptr<const CrowdRun> run = runner.last();
    const CrowdReport report{.title = document_.name().toStdString(),
                             .scenario = &run->scenario(),
                             .results = &run->study()->first,
                             .study = run->seeds() > 1 ? run->study() : nullptr,
                             .variant = runner.compared() != nullptr ? &runner.compared()->study()->first : nullptr,
                             .variantName = runner.variantName()};
    files_.exportWith(tr("Report as PDF"), ".pdf", {},
                      [&report](const std::filesystem::path& path, const Progress& progress) {
                          return writeReport(report, path, progress);
                      });
}

void CrowdExchange::exportChart() {
    files_.exportWith(tr("Chart as CSV"), ".csv", "-" + workspace_.results->chartKey(),
                      [text = csvOf(workspace_.results->chart->chart())](
                          const std::filesystem::path& path, const Progress&) { return writeFile(path, text); });
}

} // namespace yardwright
