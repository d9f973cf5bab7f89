#include "editor/app/job.h"
#include "tests/e2e/user.h"
#include "tests/support/expect.h"

#include <QProgressDialog>

#include <thread>

namespace yardwright {
namespace {

using Job = EditorTest;

TEST_F(Job, LongWorkShowsItsProgressAndCanBeCancelled) {
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [] {
        auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
        if (dialog != nullptr && dialog->value() == dialog->maximum() / 4) {
            QTest::keyClick(dialog, Qt::Key_Escape);
        }
    });
    watch.start(10);
    const auto result = runJob<int>(&window, "Working", [](const Progress& progress) -> Result<int> {
        while (progress.advance(0.25)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return fail("cancelled");
    });
    EXPECT_FALSE(result.has_value());
}

TEST_F(Job, AnExceptionBecomesAnError) {
    const auto result =
        runJob<int>(&window, "Working", [](const Progress&) -> Result<int> { throw std::runtime_error("no memory"); });
    EXPECT_EQ(errorOf(result.value_or(0)), "no memory");
}

} // namespace
} // namespace yardwright
