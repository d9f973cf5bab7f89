#pragma once

#include "core/crowd/results/figures.h"
#include "core/crowd/results/run.h"

#include <span>

namespace yardwright::crowd {

inline constexpr int mostRuns = 1000;

/// How one figure varies from seed to seed.
struct Spread {
    Measure measure;
    int runs = 0; ///< In which it came about. Without any, the rest are 0.
    double mean = 0.0;
    double deviation = 0.0; ///< The sample's standard deviation.
    double least = 0.0;
    double low = 0.0; ///< The 5th percentile.
    double median = 0.0;
    double high = 0.0; ///< The 95th percentile.
    double most = 0.0;

    bool operator==(const Spread&) const = default;
};

/// Of the values that came about.
Spread spreadOf(Measure measure, const std::vector<double>& values);

struct StudyRun {
    int seed = 0;
    int people = 0;
    int arrived = 0;
    std::uint64_t agentSteps = 0;
    std::optional<double> egressTime;
    Series arrivals;
    std::vector<std::optional<double>> figures; ///< In the order of `figuresOf`.

    bool operator==(const StudyRun&) const = default;
};

struct Study {
    Results first;              ///< The whole of the run with the first seed.
    std::vector<StudyRun> runs; ///< By seed.
    std::vector<Spread> spreads;

    bool operator==(const Study&) const = default;
};

/// Runs so many seeds, counting up from the first, in parallel on one site. The options apply to the first run. The
/// result is the same on any number of threads. Progress is reported from any of them, one at a time.
Result<Study> runStudy(const Scenario& scenario, int runs, const RunOptions& options = {},
                       const Progress& progress = {});

/// The same for these seeds, of which there must be one at least.
Result<Study> runSeeds(const Scenario& scenario, std::span<const int> seeds, const RunOptions& options = {},
                       const Progress& progress = {});

/// The median of each figure, to compare with another study's.
std::vector<Figure> figuresOf(const Study& study);

} // namespace yardwright::crowd
