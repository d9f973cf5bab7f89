#include "core/scene/studies/running.h"

#include "core/scene/crowd_scenario.h"
#include "core/scene/shunting/hump_study.h"
#include "core/scene/shunting/many_runs.h"

namespace yardwright::studies {
namespace {

Result<Case> runHump(const Scene& scene, std::span<const int> seeds, const Progress& progress) {
    return studyHump(scene).and_then([&](const HumpStudy& hump) {
        const auto shortfalls = static_cast<double>(shortfallsOf(scene, hump).size());
        return humpWithSeeds(scene, seeds, progress).map([&](const std::vector<HumpTally>& tallies) {
            Case done{.measures = humpMeasures()};
            for (std::size_t run = 0; run < seeds.size(); ++run) {
                RunFigures& figures = done.runs[seeds[run]];
                figures.emplace_back(tallies[run].wagons);
                figures.insert(figures.end(), tallies[run].mishaps.begin(), tallies[run].mishaps.end());
                figures.insert(figures.end(),
                               {hump.maxHumpingSpeed, hump.routes[hump.hardest].heightNeeded, shortfalls});
            }
            return done;
        });
    });
}

Result<Case> runCrowd(const Scene& scene, std::span<const int> seeds, const Progress& progress) {
    return crowd::runSeeds(scenarioOf(scene), seeds, {.maps = false}, progress).map([&](crowd::Study study) {
        Case done{.caveat = std::string(study.first.caveat())};
        for (crowd::Spread& spread : study.spreads) {
            done.measures.emplace_back(std::move(spread.measure)).label.clear();
        }
        for (crowd::StudyRun& run : study.runs) {
            done.runs[run.seed] = std::move(run.figures);
        }
        return done;
    });
}

/// A run's arrivals are kept until its batch ends, so batches are of bounded size.
struct Batch {
    const Overrides* overrides = nullptr;
    std::span<const int> seeds;
};

std::vector<Batch> batchesOf(const Study& study, StudyPart part) {
    const std::size_t each = study.seeds.size();
    const auto boundary = [&](int parts) {
        return study.cases.size() * each * static_cast<std::size_t>(parts) / static_cast<std::size_t>(part.count);
    };
    std::vector<Batch> batches;
    std::size_t first = 0;
    for (const auto& [overrides, studied] : study.cases) {
        const std::size_t end = std::min(first + each, boundary(part.number));
        for (std::size_t run = std::max(first, boundary(part.number - 1)); run < end; run += crowd::mostRuns) {
            batches.push_back(
                {&overrides,
                 std::span(study.seeds).subspan(run - first, std::min<std::size_t>(end - run, crowd::mostRuns))});
        }
        first += each;
    }
    return batches;
}

/// A trial shows at once whether a case can be run, and what its figures are.
enum class Effort : std::uint8_t { Trial, Whole };

Result<Case> runBatch(const Scene& scene, Subject subject, const Batch& batch, Effort effort,
                      const Progress& progress) {
    return overridden(scene, subject, *batch.overrides).and_then([&](Scene changed) {
        std::span<const int> seeds = batch.seeds;
        if (effort == Effort::Trial) {
            seeds = seeds.first(subject == Subject::Hump ? 0 : 1);
            changed.crowdSettings.until = fieldOf<crowd::Settings>("until").info.range.least;
        }
        Result<Case> done = (subject == Subject::Hump ? runHump : runCrowd)(changed, seeds, progress);
        return done || batch.overrides->empty() || progress.stop.stop_requested()
                   ? done
                   : fail("with {}: {}", overridesText(*batch.overrides), done.error().cause);
    });
}

} // namespace

const std::vector<crowd::Measure>& humpMeasures() {
    static const std::vector<crowd::Measure> measures{{"run", "", "wagons"},
                                                      {"run", "", "misroutes"},
                                                      {"run", "", "stalls"},
                                                      {"run", "", "hard_couplings"},
                                                      {"run", "", "side_collisions"},
                                                      {"hump", "", "max_humping_speed", "", "m/s"},
                                                      {"hump", "", "height_needed", "", "m"},
                                                      {"hump", "", "shortfalls"}};
    return measures;
}

Result<Study> runPart(const Scene& scene, Study study, StudyPart part, const Progress& progress) {
    const auto check = [&study](std::size_t figures) {
        return checkSize(study.cases.size(), study.seeds.size(), figures);
    };
    if (const Result<void> size = check(0); !size) {
        return failure(size);
    }
    const std::vector<Batch> batches = batchesOf(study, part);
    double runs = 0.0;
    for (const Batch& batch : batches) {
        const Result<void> runnable =
            runBatch(scene, study.subject, batch, Effort::Trial, {progress.stop}).and_then([&](const Case& trial) {
                return check(trial.measures.size());
            });
        if (!runnable) {
            return failure(runnable);
        }
        runs += static_cast<double>(batch.seeds.size());
    }
    double finished = 0.0;
    for (const Batch& batch : batches) {
        const auto size = static_cast<double>(batch.seeds.size());
        const auto report = [&](double share) { std::ignore = progress.advance((finished + share * size) / runs); };
        Result<Case> done = runBatch(scene, study.subject, batch, Effort::Whole, {progress.stop, report});
        if (!done) {
            return failure(done);
        }
        Case& kept = study.cases.at(*batch.overrides);
        done->runs.merge(kept.runs);
        kept = std::move(*done);
        finished += size;
    }
    return study;
}

} // namespace yardwright::studies
