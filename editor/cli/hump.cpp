#include "core/base/text.h"
#include "core/base/threads.h"
#include "core/drawing/hump/study_tables.h"
#include "core/io/export_files.h"
#include "core/io/hump/cut_list_csv.h"
#include "core/io/hump/figure_files.h"
#include "core/io/refusal.h"
#include "core/scene/shunting/hump_design.h"
#include "editor/cli/crowd_options.h"
#include "editor/cli/output_flags.h"
#include "editor/cli/studies.h"

#include <array>

namespace yardwright::cli {
namespace {

constexpr int usualRuns = 100;
constexpr int mostInt = std::numeric_limits<int>::max();

Json routeJson(const Scene& scene, const FigureTable& routes, const RouteStudy& route) {
    Json object = jsonOf(routes, *std::ranges::find(routes.rows, route.track, &FigureRow::object));
    object.add("switches",
               listJson(route.switches, [&scene](const auto& each) { return Json::of(nameOf(scene, each.points)); }));
    object.add("retarders", jsonOf(retarderTable(scene, {&route})));
    return object;
}

void addStudy(Report& report, const Scene& scene, const HumpStudy& study) {
    const FigureTable routes = routeTable(scene, study);
    const FigureTable switches = switchTable(scene, study);
    report.text += fmt::format("Crest on {} at {:.1f} m, level {:.2f} m. Distances below run from it.\n",
                               nameOf(scene, study.crestTrack), study.crestDistance, study.crestLevel);
    for (const Headline& line : headlinesOf(scene, study)) {
        report.text += fmt::format("{:<20}{}\n", line.label + ":", line.text);
    }
    for (const FigureTable& table : {routes, retarderTable(scene, routesByName(scene, study)), switches}) {
        report.text += table.rows.empty() ? "" : "\n" + textOf(table);
    }
    Json crest = Json::object();
    crest.add("track", nameOf(scene, study.crestTrack));
    crest.add("s", study.crestDistance);
    crest.add("level", study.crestLevel);
    const RouteStudy& hardest = study.routes[study.hardest];
    report.json.add("crest", std::move(crest));
    report.json.add("hardest", nameOf(scene, hardest.track));
    report.json.add("easiest", nameOf(scene, study.routes[study.easiest].track));
    report.json.add("height", hardest.height);
    report.json.add("height_needed", hardest.heightNeeded);
    report.json.add("humping_speed", scene.shunting.hump.speed);
    report.json.add("max_humping_speed", study.maxHumpingSpeed);
    report.json.add("routes", listJson(routesByName(scene, study),
                                       [&](const RouteStudy* route) { return routeJson(scene, routes, *route); }));
    report.json.add("switches", jsonOf(switches));
}

void addShortfalls(Report& report, const Scene& scene, const std::vector<Shortfall>& shortfalls) {
    report.text += shortfalls.empty() ? "\nThe hump meets its rules.\n" : "\n";
    report.json.add("shortfalls", listJson(shortfalls, [&](const Shortfall& shortfall) {
                        report.text += "Shortfall: " + shortfall.text + "\n";
                        Json object = Json::object();
                        object.add("object", nameOf(scene, shortfall.object));
                        object.add("message", shortfall.text);
                        return object;
                    }));
}

void addRuns(Report& report, const ManyRuns& runs, int seed) {
    constexpr std::array keys{"misroutes", "stalls", "hard_couplings", "side_collisions"};
    const FigureTable shares = shareTable(runs);
    report.text += fmt::format("\n{}, from seed {}\n{}", summaryOf(runs), seed, textOf(shares));
    Json object = Json::object();
    object.add("runs", static_cast<double>(runs.runs));
    object.add("seed", static_cast<double>(seed));
    object.add("wagons", static_cast<double>(runs.wagons));
    object.add("random_traffic", runs.randomTraffic);
    for (std::size_t row = 0; row < keys.size(); ++row) {
        Json share = jsonOf(shares, shares.rows.at(row));
        share.items.erase(share.items.begin());
        object.add(keys.at(row), std::move(share));
    }
    object.add("coupling_speeds", jsonOf(couplingSpeedTable(runs)));
    report.json.add("runs", std::move(object));
}

/// One use of `hump`: its flags are checked first, and its files written last.
class HumpJob {
public:
    HumpJob(Scene scene, const Request& request)
        : request_(request), typed_(request.hump), scene_(std::move(scene)), table_(request.table.value_or("curves")),
          seed_(wholeFrom("--seed", typed_.seed.value_or("1"), 0, mostInt)),
          threads_(wholeFrom("--threads", typed_.threads.value_or("0"), 0, mostInt)) {
        if (typed_.runs) {
            count_ = wholeFrom("--runs", *typed_.runs, 1, mostRuns);
        } else if (typed_.cutList || typed_.seed || table_ == "runs" || table_ == "coupling-speeds") {
            count_ = usualRuns;
        }
        checkOutputs({request.input, typed_.cutList.value_or("")}, {request.output, typed_.design.value_or("")});
        if (!request.study.seeds) {
            expectCsv(request);
            scene_ = withOverrides(scene_, studies::Subject::Hump, request);
        }
        if (typed_.design && !lowerCase(*typed_.design).ends_with(".yard")) {
            refuse(0, "--design takes the name of a .yard file to write, not \"{}\"", *typed_.design);
        }
    }

    Result<Report> run(const Progress& progress) {
        if (request_.study.seeds) {
            return readCutList()
                .and_then([&] { return studyReport(scene_, studies::Subject::Hump, request_, threads_, progress); })
                .map([this](Report report) {
                    report.warnings = report_.warnings;
                    return report;
                });
        }
        return design()
            .and_then([this] { return readCutList(); })
            .and_then([this] { return studied(); })
            .and_then([&](const HumpStudy& study) {
                const std::vector<Shortfall> shortfalls = shortfallsOf(scene_, study);
                addStudy(report_, scene_, study);
                addShortfalls(report_, scene_, shortfalls);
                report_.status = typed_.strict && !shortfalls.empty() ? ExitStatus::DesignFails : ExitStatus::Done;
                return runMany(progress).and_then([&] { return write(study); });
            })
            .map([this] { return std::move(report_); });
    }

private:
    /// Lays a fault at the scene's file.
    template <typename T>
    [[nodiscard]] Result<T> ofScene(Result<T> result) const {
        if (!result) {
            result.error().file = request_.input;
        }
        return result;
    }

    [[nodiscard]] Result<HumpStudy> studied() const {
        Result<HumpStudy> study = ofScene(studyHump(scene_));
        if (!study && !typed_.design) {
            study.error().cause += "; --design OUT.yard makes a hump for the largest fan of tracks";
        }
        return study;
    }

    Result<void> design() {
        if (!typed_.design) {
            return {};
        }
        return ofScene(designHump(scene_)).map([this](HumpDesign designed) {
            scene_ = std::move(designed.scene);
            report_.json.add("notes", listJson(designed.notes, Json::of));
            for (const std::string& note : designed.notes) {
                report_.text += note + "\n";
            }
            report_.text += "\n";
        });
    }

    Result<void> readCutList() {
        if (!typed_.cutList) {
            return {};
        }
        return importCutList(scene_, *typed_.cutList, typed_.encoding).map([this](LoadedScene loaded) {
            scene_ = std::move(loaded.scene);
            report_.warnings = std::move(loaded.warnings);
        });
    }

    Result<void> runMany(const Progress& progress) {
        if (count_ == 0) {
            return {};
        }
        Result<ManyRuns> done;
        withThreads(threads_,
                    [&] { done = humpManyTimes(scene_, count_, static_cast<std::uint64_t>(seed_), progress); });
        return ofScene(std::move(done)).map([this](ManyRuns runs) {
            runs_ = std::move(runs);
            addRuns(report_, runs_, seed_);
        });
    }

    [[nodiscard]] FigureTable tableOf(const HumpStudy& study) const {
        return table_ == "routes"            ? routeTable(scene_, study)
               : table_ == "retarders"       ? retarderTable(scene_, routesByName(scene_, study))
               : table_ == "switches"        ? switchTable(scene_, study)
               : table_ == "runs"            ? shareTable(runs_)
               : table_ == "coupling-speeds" ? couplingSpeedTable(runs_)
                                             : curveTable(scene_, study);
    }

    Result<void> write(const HumpStudy& study) {
        std::vector<ExportFile> files;
        if (typed_.design) {
            files.push_back(orRefuse(sceneFile(scene_, *typed_.design)));
        }
        if (!request_.output.empty()) {
            files.push_back({request_.output, csvOf(tableOf(study))});
        }
        return writeExport(scene_, files).map([this](const ExportedFiles& written) {
            addFiles(report_, written.files);
        });
    }

    const Request& request_;
    const HumpFlags& typed_;
    Scene scene_;
    std::string table_;
    int seed_;
    int threads_;
    int count_ = 0; ///< Of runs.
    ManyRuns runs_;
    Report report_;
};

} // namespace

Result<Report> humpCommand(const Scene& scene, const Request& request, const Progress& progress) {
    return guarded({}, [&] { return HumpJob(scene, request).run(progress); });
}

} // namespace yardwright::cli
