#include "core/drawing/plan_drawing.h"
#include "core/drawing/solid/solid_view.h"
#include "core/scene/bounds.h"
#include "core/scene/checks/checker.h"
#include "core/scene/edits/corner_edits.h"
#include "core/scene/edits/profile_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/track_corners.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"

#include <benchmark/benchmark.h>

// One step of a drag: the edit, the rules, and the draw lists of the plan and the 3D view. The views look at the
// five-track yard that is being edited, which is one of many side by side.

namespace yardwright {
namespace {

using DragStep = Result<Scene> (*)(const Scene&, double share);

Result<Scene> corner(const Scene& scene, double share) {
    const Track& siding = *trackNamed(scene, "Track 2");
    return moveCorner(scene, siding.id, 1, cornersOf(scene, siding)[1].point + Vec2(10.0 * share, 0.0));
}

Result<Scene> crest(const Scene& scene, double share) {
    const Track& lead = *trackNamed(scene, "Track 1");
    GradientPoint point = lead.profile.points()[2];
    point.level += share;
    return setGradientPoint(scene, lead.id, 2, point);
}

Result<Scene> wagon(const Scene& scene, double share) {
    const Vehicle& first = **scene.vehicles.begin();
    return moveVehicles(scene, {first.id}, {first.track, first.distance - 5.0 - 20.0 * share});
}

void dragStep(benchmark::State& state, DragStep edit) {
    const Scene start = yardOf(static_cast<int>(state.range(0)));
    const Box3 edited = boundsOf(yardOf(5));
    OrbitCamera camera;
    camera.resize({960.0, 660.0});
    camera.frame(boundsOf(start, Pick{(*start.turnouts.begin())->id}));

    Scene shown;
    Checker checker;
    PlanDrawing plan;
    SolidScene solids;
    SolidView view;
    const auto show = [&](const Scene& scene) {
        const SceneDiff changes = diff(shown, scene);
        shown = scene;
        checker.update(shown, changes);
        plan.update(shown, changes);
        solids.update(shown);
        benchmark::DoNotOptimize(checker.findings());
        benchmark::DoNotOptimize(plan.within({edited.min().head<2>(), edited.max().head<2>()}));
        if (state.range(1) != 0) {
            benchmark::DoNotOptimize(view.draw(solids, camera));
        }
    };
    show(start);
    int step = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        show(must(edit(start, (++step % 100) / 100.0)));
    }
}

void sizes(benchmark::internal::Benchmark* bench) {
    bench->ArgNames({"tracks", "3d"})->ArgsProduct({{20, 200}, {0, 1}})->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(dragStep, corner, corner)->Apply(sizes);
BENCHMARK_CAPTURE(dragStep, crest, crest)->Apply(sizes);
BENCHMARK_CAPTURE(dragStep, wagon, wagon)->Apply(sizes);

} // namespace
} // namespace yardwright
