#pragma once

#include "core/crowd/results/results.h"

namespace yardwright::crowd {

class Recording;

struct RunOptions {
    std::optional<int> seed;        ///< By default the scenario's own.
    bool maps = true;               ///< Whether to make density maps.
    Recording* recording = nullptr; ///< A new one, to fill.

    /// Gets the frame at time 0 and one after each `frameIntervalOf`. An error ends the run.
    std::function<Result<void>(const Frame&)> trajectory;
};

/// The settings' frame interval, rounded to whole steps.
double frameIntervalOf(const Settings& settings);

/// Prepares the site, simulates to the end and measures. It fails on a problem that stops a run, or if cancelled.
/// People who never arrive are a result, not a failure.
Result<Results> runScenario(const Scenario& scenario, const RunOptions& options = {}, const Progress& progress = {});

/// The same from the start of a simulation, whose seed the options must give unless it is the scenario's.
Result<Results> runToEnd(Simulation simulation, const RunOptions& options = {}, const Progress& progress = {});

} // namespace yardwright::crowd
