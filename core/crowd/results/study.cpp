#include "core/crowd/results/study.h"

#include "core/base/threads.h"

#include <mutex>
#include <numeric>

namespace yardwright::crowd {
namespace {

/// From so many runs on, each keeps to one thread, which costs less than sharing out every step.
constexpr int runsForOneThreadEach = 4;

class StudyRunner {
public:
    StudyRunner(std::span<const int> seeds, const RunOptions& options, const Progress& progress)
        : seeds_(seeds), options_(options), progress_(progress), shares_(seeds.size()) {
        study_.runs.resize(shares_.size());
    }

    Result<Study> run(const std::shared_ptr<const Site>& site) {
        const std::stop_callback forward(progress_.stop, [this] { stop_.request_stop(); });
        const int threadsEach = std::ssize(shares_) >= runsForOneThreadEach ? 1 : 0;
        parallelFor(shares_.size(), [&](std::size_t index) {
            if (!stop_.stop_requested()) {
                withThreads(threadsEach, [&] { runOne(site, index, seeds_[index]); });
            }
        });
        if (stop_.stop_requested()) {
            return tl::unexpected(error_.value_or(Error{translated("cancelled")}));
        }
        const std::vector<Figure> figures = figuresOf(study_.first);
        for (std::size_t figure = 0; figure < figures.size(); ++figure) {
            std::vector<double> values;
            for (const StudyRun& run : study_.runs) {
                if (run.figures[figure]) {
                    values.push_back(*run.figures[figure]);
                }
            }
            study_.spreads.push_back(spreadOf(figures[figure].measure, values));
        }
        return std::move(study_);
    }

private:
    void runOne(const std::shared_ptr<const Site>& site, std::size_t index, int seed) {
        RunOptions options = index == 0 ? options_ : RunOptions{.maps = false};
        options.seed = seed;
        Result<Results> results =
            runToEnd(Simulation(site, seed), options, {stop_.get_token(), [&](double share) { report(index, share); }});
        if (!results) {
            // The others fail too once they are stopped, and must not hide the cause.
            if (stop_.request_stop()) {
                error_ = results.error();
            }
            return;
        }
        study_.runs[index] = {
            seed, results->people, results->arrived, results->agentSteps, results->egressTime(), results->arrivals};
        for (const Figure& figure : figuresOf(*results)) {
            study_.runs[index].figures.push_back(figure.value);
        }
        if (index == 0) {
            study_.first = std::move(*results);
        }
        report(index, 1.0);
    }

    void report(std::size_t index, double share) {
        const std::scoped_lock lock(mutex_);
        done_ += share - std::exchange(shares_[index], share);
        std::ignore = progress_.advance(std::clamp(done_ / static_cast<double>(shares_.size()), 0.0, 1.0));
    }

    std::span<const int> seeds_;
    const RunOptions& options_;
    const Progress& progress_;
    std::stop_source stop_;
    std::optional<Error> error_;
    std::mutex mutex_;
    std::vector<double> shares_;
    double done_ = 0.0;
    Study study_;
};

} // namespace

Result<Study> runStudy(const Scenario& scenario, int runs, const RunOptions& options, const Progress& progress) {
    if (runs < 1 || runs > mostRuns) {
        return fail("a study has from 1 to {} runs, not {}", mostRuns, runs);
    }
    std::vector<int> seeds(static_cast<std::size_t>(runs));
    std::iota(seeds.begin(), seeds.end(), options.seed.value_or(scenario.settings.seed));
    return runSeeds(scenario, seeds, options, progress);
}

Result<Study> runSeeds(const Scenario& scenario, std::span<const int> seeds, const RunOptions& options,
                       const Progress& progress) {
    return prepareSite(scenario, {progress.stop}).and_then([&](const std::shared_ptr<const Site>& site) {
        return StudyRunner(seeds, options, progress).run(site);
    });
}

} // namespace yardwright::crowd
