// What a picture of the Spheres workspace costs, at the size that its view has in a window of 1366 by 768.

#include "core/drawing/spheres/sphere_drawing.h"
#include "tests/support/sphere_scenes.h"
#include "widgets/viewport3d/opengl.h"
#include "widgets/viewport3d/renderer.h"

#include <benchmark/benchmark.h>

namespace yardwright {
namespace {

/// A cube of so many squares each way on a side, in a lattice of so many spheres each way.
SphereScene cubeScene(int squares, int spheres) {
    std::vector<Sphere> lattice;
    for (int index = 0; index < spheres * spheres * spheres; ++index) {
        const Eigen::Array3i cell{index % spheres, index / spheres % spheres, index / spheres / spheres};
        lattice.push_back({(cell.cast<double>() + 0.5) / spheres, 0.87 / spheres});
    }
    return sphereSceneOf(boxModel({Vec3::Zero(), Vec3::Ones()}, {0.8F, 0.8F, 0.8F}, squares), lattice);
}

void orbitSpheres(benchmark::State& state, int squares, int spheres, bool moving) {
    if (!openGlProblem().isEmpty()) {
        state.SkipWithError("this needs OpenGL 3.3");
        return;
    }
    const SphereScene scene = cubeScene(squares, spheres);
    OrbitCamera camera(OrbitCamera::Footing::Free);
    camera.resize({900.0, 430.0});
    camera.frame(scene.stagedBounds());
    SphereDrawing drawing;
    Renderer renderer;
    const auto step = [&] {
        camera.orbit(Vec3::Zero(), 0.02, 0.0);
        benchmark::DoNotOptimize(
            renderer.render(drawing.draw(scene, camera, {.hurried = moving}), camera, {1.0, !moving}));
    };
    step();
    for ([[maybe_unused]] const auto iteration : state) {
        step();
    }
}

void inMilliseconds(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
}

BENCHMARK_CAPTURE(orbitSpheres, 512_spheres_moving, 1, 8, true)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(orbitSpheres, 4096_spheres_moving, 1, 16, true)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(orbitSpheres, 4096_spheres_resting, 1, 16, false)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(orbitSpheres, million_triangles_moving, 289, 0, true)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(orbitSpheres, million_triangles_resting, 289, 0, false)->Apply(inMilliseconds);

} // namespace
} // namespace yardwright
