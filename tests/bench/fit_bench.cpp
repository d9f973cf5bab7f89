#include "core/spheres/fit.h"
#include "tests/bench/memory.h"
#include "tests/support/expect.h"
#include "tests/support/shapes.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace yardwright {
namespace {

/// By the clock, with the indexing of the mesh and the proof.
double secondsToFit(const TriangleMesh& mesh, const FitOptions& options, const FitRun& run, SphereTree& tree) {
    const auto start = std::chrono::steady_clock::now();
    tree = must(fitSpheres(MeshIndex(mesh), options, run));
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The same fit three ways. The mesh is spot.obj, or without the real data a ring of about as many triangles.
void fit(benchmark::State& state, const FitOptions& options) {
    const std::optional<TriangleMesh> spot = realMesh("spot");
    const TriangleMesh mesh = spot ? *spot : ringMesh(29);
    state.SetLabel(spot ? "spot" : "ring");
    const std::array<FitRun, 3> runs{{{}, {.threads = 1}, {.threads = 1, .vectors = false}}};
    std::array<SphereTree, 3> trees;
    Vec3 seconds = Vec3::Zero();
    for ([[maybe_unused]] const auto iteration : state) {
        Vec3 latest;
        for (std::size_t way = 0; way < runs.size(); ++way) {
            latest[static_cast<Eigen::Index>(way)] = secondsToFit(mesh, options, runs[way], trees[way]);
        }
        state.SetIterationTime(latest[0]);
        seconds += latest / static_cast<double>(state.max_iterations);
    }
    if (trees[0] != trees[1] || trees[0] != trees[2]) {
        state.SkipWithError("the three ways gave different trees");
    }
    state.counters = {{"tuned_s", seconds[0]},
                      {"vectors_one_thread_s", seconds[1]},
                      {"scalar_one_thread_s", seconds[2]},
                      {"times_as_fast", seconds[2] / seconds[0]}};
}

BENCHMARK_CAPTURE(fit, tree, {})->Iterations(3)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fit, flat64, {.layout = FitLayout::Flat})
    ->Iterations(5)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fit, solidTree, {.solid = true})->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

void fitMillionTriangles(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        const MemoryPeak peak;
        SphereTree tree;
        state.SetIterationTime(secondsToFit(ringMesh(708), {}, {}, tree));
        state.counters["peak_MiB"] = peak.mebibytes();
    }
}

BENCHMARK(fitMillionTriangles)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace yardwright
