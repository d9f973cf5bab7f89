#include "core/scene/track_corners.h"
#include "editor/app/main_window.h"
#include "tests/support/expect.h"
#include "tests/support/maps.h"
#include "tests/support/yards.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <benchmark/benchmark.h>

namespace yardwright {
namespace {

/// Waits as the editor does, asleep until an event comes.
void idleFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void open(MainWindow& window, Scene scene) {
    window.setGeometry(0, 0, 1366, 768);
    window.show();
    window.document().reset(std::move(scene), {}, "Benchmark");
    idleFor(2000);
}

/// The CPU column is what all threads together use in five seconds.
void idleWindow(benchmark::State& state) {
    MainWindow window;
    open(window, yardOf(200));
    for ([[maybe_unused]] const auto iteration : state) {
        idleFor(5000);
    }
}

/// A mouse move that drags the crest in the profile, with all views and panels painted afresh.
void dragInWindow(benchmark::State& state) {
    MainWindow window;
    open(window, yardOf(static_cast<int>(state.range(0))));
    const Track& lead = **window.document().scene().tracks.begin();
    window.document().select({{lead.id}});
    window.workspace().frameSelection();
    const ProfileView* profile = window.workspace().profile;
    const GradientPoint crest = lead.profile.points()[2];
    const QPoint grip = profile->mapTo(&window, profile->toScreen({crest.distance, crest.level})).toPoint();
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, grip);
    int step = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        QTest::mouseMove(window.windowHandle(), grip + QPoint(0, 6 + 3 * (++step % 5)));
        QApplication::processEvents();
    }
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, grip + QPoint(0, 10));
    if (!window.document().isModified()) {
        state.SkipWithError("the drag missed the crest");
    }
}

/// The same for a vertex in the plan, on the track of a real yard's first retarder.
void dragOnMapInWindow(benchmark::State& state) {
    const std::optional<std::filesystem::path> path = realMap("koeln_gremberg.osm");
    if (!path) {
        state.SkipWithError("YARDWRIGHT_DATA is not set");
        return;
    }
    MainWindow window;
    open(window, must(loadScene(*path)).scene);
    const Scene scene = window.document().scene();
    const Retarder& retarder = **scene.retarders.begin();
    const Corners corners = cornersOf(scene, scene.tracks.at(retarder.track));
    const Vec2 vertex = corners[corners.size() / 2].point;
    const Vec3 middle(vertex.x(), vertex.y(), 0.0);
    window.document().select({{retarder.track}});
    PlanView* plan = window.workspace().plan;
    plan->frame({middle - Vec3(150.0, 1.0, 0.0), middle + Vec3(150.0, 1.0, 0.0)});
    window.workspace().viewport->lookAt(middle, 60.0, 1.0, 0.5);
    window.workspace().viewport->setVisible(state.range(0) != 0);
    idleFor(1000);
    const QPoint grip = plan->mapTo(&window, plan->toScreen(vertex)).toPoint();
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, grip);
    int step = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        QTest::mouseMove(window.windowHandle(), grip + QPoint(6, 6) + (++step % 5) * QPoint(2, 2));
        QApplication::processEvents();
    }
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, grip + QPoint(8, 8));
    if (!window.document().isModified()) {
        state.SkipWithError("the drag missed the vertex");
    }
}

BENCHMARK(dragOnMapInWindow)
    ->Name("gremberg/window")
    ->ArgName("3d")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(60)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(idleWindow)->Iterations(1)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(dragInWindow)
    ->ArgName("tracks")
    ->Arg(20)
    ->Arg(200)
    ->Iterations(100)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace yardwright

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    yardwright::prepareOpenGl();
    const QApplication application(argc, argv);
    yardwright::applyTheme(false);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
