#include "widgets/panels/timeline.h"

#include <QLabel>
#include <QSlider>
#include <QTest>
#include <gmock/gmock.h>

namespace yardwright {
namespace {

TEST(Timeline, AClickJumpsThereAndTheClockSaysSo) {
    Timeline timeline;
    timeline.resize(800, 30);
    timeline.show();
    timeline.setDuration(7200.0);
    auto* slider = timeline.findChild<QSlider*>();
    QTest::mouseClick(slider, Qt::LeftButton, {}, slider->rect().center());
    EXPECT_NEAR(timeline.time(), 3600.0, 30.0);
    timeline.setTime(59.96);
    EXPECT_EQ(timeline.findChild<QLabel*>()->text(), "1:00.0 / 2:00:00.0");
}

TEST(Timeline, PlaybackWaitsAtTheEndOnlyWhileMoreIsToCome) {
    Timeline timeline;
    timeline.setDuration(0.1, true);
    timeline.setPlaying(true);
    ASSERT_TRUE(QTest::qWaitFor([&] { return timeline.time() == 0.1; }, 120'000));
    EXPECT_TRUE(timeline.isPlaying());
    timeline.setDuration(0.2);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !timeline.isPlaying(); }, 120'000));
    EXPECT_EQ(timeline.time(), 0.2);
    timeline.setPlaying(true);
    EXPECT_EQ(timeline.time(), 0.0);
}

} // namespace
} // namespace yardwright
