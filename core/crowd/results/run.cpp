#include "core/crowd/results/run.h"

#include "core/crowd/results/observer.h"
#include "core/crowd/results/recording.h"
#include "core/crowd/results/steps.h"

namespace yardwright::crowd {
namespace {

constexpr std::int64_t stepsBetweenReports = 10;

} // namespace

double frameIntervalOf(const Settings& settings) {
    return static_cast<double>(stepsIn(settings.frameInterval, settings)) * settings.step;
}

Result<Results> runScenario(const Scenario& scenario, const RunOptions& options, const Progress& progress) {
    return prepareSite(scenario, {progress.stop}).and_then([&](const std::shared_ptr<const Site>& site) {
        return runToEnd(Simulation(site, options.seed.value_or(scenario.settings.seed)), options, progress);
    });
}

Result<Results> runToEnd(Simulation simulation, const RunOptions& options, const Progress& progress) {
    const Settings& settings = simulation.scenario().settings;
    const std::int64_t stepsInFrame = stepsIn(settings.frameInterval, settings);
    Observer observer(simulation.scenario(), options.maps);
    for (std::int64_t steps = 0;; ++steps) {
        const bool written = options.trajectory && steps % stepsInFrame == 0;
        const Frame frame = written || observer.wantsFrame(steps) ? simulation.frame() : Frame();
        observer.add(steps, simulation.tally(), simulation.arrivals(), frame);
        if (options.recording != nullptr) {
            options.recording->observe(simulation);
        }
        if (const Result<void> taken = written ? options.trajectory(frame) : Result<void>(); !taken) {
            return failure(taken);
        }
        if (simulation.ending() != Ending::NotYet) {
            break;
        }
        if (steps % stepsBetweenReports == 0 ? !progress.advance(simulation.share()) : progress.stop.stop_requested()) {
            return fail("cancelled");
        }
        simulation.step();
    }
    Results results = observer.results(simulation.tally(), simulation.frame());
    results.ending = simulation.ending();
    results.settings.seed = options.seed.value_or(settings.seed);
    return results;
}

} // namespace yardwright::crowd
