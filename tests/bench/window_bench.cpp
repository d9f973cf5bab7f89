#include "editor/app/main_window.h"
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
