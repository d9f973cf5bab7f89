#include "core/base/threads.h"
#include "core/io/crowd/crowd_tables.h"
#include "core/io/crowd/result_files.h"
#include "core/io/crowd/trajectories.h"
#include "core/io/mesh_sources.h"
#include "core/io/output_file.h"
#include "core/io/refusal.h"
#include "core/scene/crowd_scenario.h"
#include "editor/cli/crowd_options.h"
#include "editor/cli/crowd_output.h"
#include "editor/cli/studies.h"

namespace yardwright::cli {
namespace {

/// An error that names no file is about the scene.
template <typename T>
Result<T> about(const std::string& file, Result<T> result) {
    if (!result && result.error().file.empty()) {
        result.error().file = file;
    }
    return result;
}

class CrowdRun {
public:
    CrowdRun(const Request& request, const Progress& progress)
        : request_(request), typed_(request.crowd), progress_(progress),
          runs_(wholeFrom("--runs", typed_.runs.value_or("1"), 1, crowd::mostRuns)),
          threads_(wholeFrom("--threads", typed_.threads.value_or("0"), 0, std::numeric_limits<int>::max())) {
        outcome_.names = {std::filesystem::path(request.input).stem(),
                          std::filesystem::path(typed_.variant.value_or("")).stem()};
    }

    Result<Report> run(const Scene& scene) {
        if (request_.study.seeds) {
            return withFlags(scene, request_.input, typed_.timetable)
                .and_then([this](const Scene& ready) {
                    return studyReport(ready, studies::Subject::Crowd, request_, threads_, progress_);
                })
                .map([this](Report report) {
                    report.warnings = warnings_;
                    return report;
                });
        }
        return prepare(scene, request_.input, typed_.timetable, scenario_)
            .and_then([this] { return loadVariant(); })
            .and_then([this] { return openTrajectories(); })
            .and_then([this] { return simulate(); })
            .and_then([this] { return writeOutputs(); })
            .map([this] { return report(); });
    }

private:
    [[nodiscard]] std::vector<std::filesystem::path> outputs() const {
        std::vector<std::filesystem::path> paths{request_.output, typed_.figures.value_or(""),
                                                 typed_.report.value_or("")};
        std::erase(paths, std::filesystem::path());
        return paths;
    }

    Scene taken(LoadedScene loaded) {
        std::ranges::move(loaded.warnings, std::back_inserter(warnings_));
        return std::move(loaded.scene);
    }

    Result<Scene> withFlags(Scene scene, const std::string& file, const std::optional<std::string>& timetable) {
        scene.crowdSettings = settingsFrom(scene.crowdSettings, typed_);
        if (typed_.profile && scene.crowdSettings.model != crowd::WalkingModel::Headway) {
            warnings_.push_back({"--profile is for the headway model, and changes nothing here", file});
        }
        if (timetable) {
            Result<LoadedScene> loaded =
                importTimetable(scene, *timetable, {typed_.encoding, timeFrom("--start", typed_.start.value_or("0"))});
            if (!loaded) {
                return failure(loaded);
            }
            scene = taken(std::move(*loaded));
        }
        if (scene.sources.empty() && scene.trains.empty()) {
            return tl::unexpected(Error{"there is nobody to simulate: the scene has no source and no train", file});
        }
        return scene;
    }

    Result<void> prepare(const Scene& scene, const std::string& file, const std::optional<std::string>& timetable,
                         crowd::Scenario& scenario) {
        return withFlags(scene, file, timetable).and_then([&](const Scene& ready) {
            scenario = scenarioOf(withOverrides(ready, studies::Subject::Crowd, request_));
            return protectSources(ready, outputs());
        });
    }

    Result<void> loadVariant() {
        if (!typed_.variant) {
            return {};
        }
        return loadScene(*typed_.variant, {progress_.stop}).and_then([this](const LoadedScene& loaded) {
            return prepare(taken(loaded), *typed_.variant, std::nullopt, variant_);
        });
    }

    Result<void> openTrajectories() {
        if (request_.output.empty()) {
            return {};
        }
        return TrajectoryWriter::open(scenario_, request_.output, request_.format).map([this](auto&& writer) {
            writer_ = std::forward<decltype(writer)>(writer);
        });
    }

    /// The part is 0 for the scene and 1 for its variant.
    Result<crowd::Study> study(const crowd::Scenario& scenario, const crowd::RunOptions& options, double part) {
        const double parts = typed_.variant ? 2.0 : 1.0;
        const Progress progress{progress_.stop,
                                [&](double share) { std::ignore = progress_.advance((part + share) / parts); }};
        Result<crowd::Study> done;
        withThreads(threads_, [&] { done = crowd::runStudy(scenario, runs_, options, progress); });
        return done;
    }

    Result<void> simulate() {
        crowd::RunOptions options{.maps = typed_.report.has_value()};
        if (writer_) {
            options.trajectory = [this](const crowd::Frame& frame) { return writer_->add(frame); };
        }
        return about(request_.input, study(scenario_, options, 0.0)).and_then([this](crowd::Study&& first) {
            outcome_.study = std::move(first);
            if (!typed_.variant) {
                return Result<void>();
            }
            return about(*typed_.variant, study(variant_, {.maps = false}, 1.0)).map([this](crowd::Study&& second) {
                outcome_.variant = std::move(second);
            });
        });
    }

    Result<void> writeOutputs() {
        const crowd::Study& study = outcome_.study;
        const std::string figures = runs_ > 1 ? resultsCsv(study) : resultsCsv(study.first);
        std::string pdf;
        std::vector<OutputFile> files;
        if (typed_.figures) {
            files.push_back({*typed_.figures, figures});
        }
        if (typed_.report) {
            pdf = orRefuse(reportPdf({outcome_.names[0], &scenario_, &study.first, &study,
                                      outcome_.variant ? &outcome_.variant->first : nullptr, outcome_.names[1]},
                                     {progress_.stop}));
            files.push_back({*typed_.report, pdf});
        }
        return writeFiles(files).and_then([this] { return writer_ ? writer_->finish() : Result<void>(); });
    }

    /// Says whether everyone arrived in every run.
    bool checkArrivals(const crowd::Study& study, const std::string& file) {
        const std::size_t before = warnings_.size();
        for (const crowd::StudyRun& run : study.runs) {
            if (run.arrived == run.people) {
                continue;
            }
            std::string cause =
                fmt::format("with seed {}, {} of {} did not arrive", run.seed, run.people - run.arrived, run.people);
            if (&run == study.runs.data() && !study.first.stranded.empty()) {
                const auto& [person, group, place] = study.first.stranded.front();
                cause += fmt::format("; person {} is at ({:.2f}, {:.2f}) on {}", person.number, person.position.x(),
                                     person.position.y(), place);
            }
            warnings_.push_back({cause, file});
        }
        return warnings_.size() == before;
    }

    Report report() {
        const bool first = checkArrivals(outcome_.study, request_.input);
        const bool second = !outcome_.variant || checkArrivals(*outcome_.variant, *typed_.variant);
        Report made{.json = request_.json ? crowdJson(outcome_) : Json::object(),
                    .text = request_.json ? "" : crowdText(outcome_),
                    .warnings = warnings_,
                    .status = first && second ? ExitStatus::Done : ExitStatus::DesignFails};
        const std::vector<std::filesystem::path> files = outputs();
        made.json.add("files", listJson(files, [](const auto& file) { return Json::of(file.string()); }));
        for (const std::filesystem::path& file : files) {
            made.text += fmt::format("{}Wrote {}\n", &file == files.data() ? "\n" : "", file.string());
        }
        return made;
    }

    const Request& request_;
    const CrowdRequest& typed_;
    const Progress& progress_;
    int runs_;
    int threads_;
    crowd::Scenario scenario_;
    crowd::Scenario variant_;
    std::unique_ptr<TrajectoryWriter> writer_;
    CrowdOutcome outcome_;
    std::vector<Error> warnings_;
};

} // namespace

Result<Report> crowdRunCommand(const Scene& scene, const Request& request, const Progress& progress) {
    return guarded({}, [&] {
        checkOutputs(request);
        return CrowdRun(request, progress).run(scene);
    });
}

} // namespace yardwright::cli
