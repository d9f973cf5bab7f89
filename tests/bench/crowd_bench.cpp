#include "core/base/threads.h"
#include "core/crowd/limits.h"
#include "core/crowd/results/run.h"
#include "tests/bench/memory.h"
#include "tests/support/crowd_trials.h"
#include "tests/support/expect.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <ctime>

namespace yardwright::crowd {
namespace {

constexpr int seeds = 20;

/// A square hall at one person to the square metre, with a pillar every 10 m. All cross it to an exit 30 m beyond.
Scenario hallOf(int people) {
    Sketch sketch;
    const double side = std::sqrt(people);
    sketch.floor(box(0.0, 0.0, side + 30.0, side));
    for (int x = 5; x < side; x += 10) {
        for (int y = 5; y < side; y += 10) {
            sketch.obstacle(box(x, y, x + 1.0, y + 1.0));
        }
    }
    sketch.exit(box(side + 29.0, 0.0, side + 30.0, side));
    sketch.people(people, box(0.0, 0.0, side, side));
    return sketch.scenario;
}

/// Nanoseconds for each person and step.
struct Cost {
    double clock = 0.0;
    double cpu = 0.0;
    Frame end;
};

/// The first ten simulated seconds, with their refreshes of the routes. Small crowds are run again, to fill the time.
Cost costOf(const std::shared_ptr<const Site>& site, int threads, bool vectors) {
    const Simulation start(site, 1, vectors);
    Cost cost;
    double steps = 0.0;
    while (steps < 2e6) {
        Simulation simulation = start;
        const auto clockStart = std::chrono::steady_clock::now();
        const std::clock_t cpuStart = std::clock();
        withThreads(threads, [&simulation] {
            while (simulation.time() < 10.0) {
                simulation.step();
            }
        });
        cost.cpu += 1e9 * static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC;
        cost.clock += std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - clockStart).count();
        steps += static_cast<double>(simulation.tally().agentSteps);
        cost.end = simulation.frame();
    }
    cost.cpu /= steps;
    cost.clock /= steps;
    return cost;
}

void crowdStep(benchmark::State& state) {
    const auto site = must(prepareSite(hallOf(static_cast<int>(state.range(0)))));
    for ([[maybe_unused]] const auto iteration : state) {
        const Cost tuned = costOf(site, 0, true);
        const Cost vectors = costOf(site, 1, true);
        const Cost scalar = costOf(site, 1, false);
        if (tuned.end != vectors.end || tuned.end != scalar.end) {
            state.SkipWithError("the three ways gave different frames");
        }
        state.counters = {{"tuned_ns", tuned.clock},
                          {"vectors_one_thread_ns", vectors.clock},
                          {"scalar_one_thread_ns", scalar.clock},
                          {"times_as_fast", scalar.clock / tuned.clock},
                          {"million_per_cpu_s", 1e3 / tuned.cpu},
                          {"one_thread_million_per_cpu_s", 1e3 / vectors.cpu}};
    }
}

BENCHMARK(crowdStep)->Arg(1000)->Arg(10'000)->Arg(100'000)->Iterations(1)->Unit(benchmark::kSecond);

/// Whole runs with results and maps, of people who keep coming to the street network for a shorter and a longer time.
void crowdMemory(benchmark::State& state) {
    const auto data = crowdData();
    if (!data) {
        state.SkipWithError("YARDWRIGHT_DATA is not set");
        return;
    }
    for ([[maybe_unused]] const auto iteration : state) {
        const MemoryPeak peak;
        Scenario scenario = realFloor(*data / "floors/large_street_network.wkt", 0);
        scenario.sources[0].release = Release::Steady;
        scenario.sources[0].end = static_cast<double>(state.range(0));
        scenario.settings.until = longestRun;
        const Results results = must(runScenario(scenario));
        state.counters = {
            {"peak_MiB", peak.mebibytes()}, {"arrived", results.arrived}, {"simulated_s", results.duration}};
    }
}

BENCHMARK(crowdMemory)->Arg(2000)->Arg(8000)->Iterations(1)->Unit(benchmark::kSecond);

/// Fails unless everyone arrives and nobody crosses a wall, under both models and with every seed.
void crowdSeeds(benchmark::State& state, Scenario scenario) {
    for ([[maybe_unused]] const auto iteration : state) {
        for (const WalkingModel model : {WalkingModel::Headway, WalkingModel::Platform}) {
            scenario.settings.model = model;
            const auto site = must(prepareSite(scenario));
            std::vector<Outcome> outcomes(seeds);
            parallelFor(seeds, [&](std::size_t seed) { outcomes[seed] = watch(site, static_cast<int>(seed) + 1); });
            const std::string name = model == WalkingModel::Headway ? "headway" : "platform";
            for (const Outcome& outcome : outcomes) {
                state.counters[name + "_stranded"].value += outcome.tally.people - outcome.tally.arrived;
                state.counters[name + "_wall_crossings"].value += outcome.wallCrossings;
                double& longest = state.counters[name + "_longest_s"].value;
                longest = std::max(longest, outcome.tally.lastArrival);
            }
            if (!std::ranges::all_of(outcomes, &Outcome::isClean)) {
                state.SkipWithError("someone never arrived, or crossed a wall");
            }
        }
    }
}

void crowdSeedsOnFloor(benchmark::State& state, const std::string& name) {
    if (const auto data = crowdData()) {
        crowdSeeds(state, realFloor(*data / "floors" / (name + ".wkt"), 200));
    } else {
        state.SkipWithError("YARDWRIGHT_DATA is not set");
    }
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Repetitions(1)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(crowdSeeds, counterFlow, counterFlow(50.0, 2.0, 200))->Apply(once);
BENCHMARK_CAPTURE(crowdSeeds, gap, narrowGap(200, false))->Apply(once);
BENCHMARK_CAPTURE(crowdSeeds, gapBothWays, narrowGap(200, true))->Apply(once);
BENCHMARK_CAPTURE(crowdSeedsOnFloor, university, "BUW")->Apply(once);
BENCHMARK_CAPTURE(crowdSeedsOnFloor, entrance, "SiB2023_entrance_jupedsim")->Apply(once);
BENCHMARK_CAPTURE(crowdSeedsOnFloor, arena, "arena")->Apply(once);
BENCHMARK_CAPTURE(crowdSeedsOnFloor, streets, "large_street_network")->Apply(once);

/// The mean, least and greatest of a figure over so many seeds.
void addSpread(benchmark::State& state, const std::string& name, int count,
               const std::function<double(int)>& figureOf) {
    Eigen::ArrayXd figures(count);
    parallelFor(count,
                [&](std::size_t seed) { figures[static_cast<int>(seed)] = figureOf(static_cast<int>(seed) + 1); });
    state.counters[name] = figures.mean();
    state.counters[name + "_least"] = figures.minCoeff();
    state.counters[name + "_most"] = figures.maxCoeff();
}

/// The profiles against the measurements that they are fitted to, and the lanes of `platform`.
void crowdProfiles(benchmark::State& state) {
    const auto data = crowdData();
    if (!data) {
        state.SkipWithError("YARDWRIGHT_DATA is not set");
        return;
    }
    const HeadwayParameters urgent = parametersOf(Pace::Urgent);
    for ([[maybe_unused]] const auto iteration : state) {
        for (const std::vector<double>& row : numbersIn(*data / "corridor_180/fundamental_diagram.csv")) {
            addSpread(state, fmt::format("speed_at_{:.2f}", row[2]), 5,
                      [&](int seed) { return corridorSpeed(parametersOf(Pace::Normal), row[2], seed); });
        }
        addSpread(state, "lanes", 5, [](int seed) { return laneOrderOf({}, seed); });
        addSpread(state, "lanes_avoiding_all", 5, [](int seed) { return laneOrderOf({.headingAngle = 0.0}, seed); });
        addSpread(state, "gate_flow", seeds, [&](int seed) { return flowOf(narrowGateTimes(urgent, *data, seed)); });
        addSpread(state, "gate_last_s", seeds, [&](int seed) { return narrowGateTimes(urgent, *data, seed).back(); });
        addSpread(state, "opening_flow", seeds,
                  [&](int seed) { return flowOf(wideOpeningTimes(urgent, *data, seed)); });
        addSpread(state, "imo_flow", seeds,
                  [](int seed) { return flowOf(imoDoorTimes(parametersOf(Pace::Imo), seed)); });
    }
}

BENCHMARK(crowdProfiles)->Apply(once);

} // namespace
} // namespace yardwright::crowd
