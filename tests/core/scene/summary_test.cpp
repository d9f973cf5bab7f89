#include "core/io/formats.h"
#include "core/scene/summary.h"
#include "tests/support/expect.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

TEST(Summary, CountsEachLegOnceAndEndsUsableLengthAtTheFoulingPoint) {
    const SceneSummary summary = summaryOf(must(loadScene(YARDWRIGHT_TEST_FILES "/version1.yard")).scene);
    const double angle = std::atan(1.0 / 9.0);
    const double branch = 190.0 * angle + 100.0;
    EXPECT_NEAR(summary.trackLength, 300.0 + branch + 60.0, 1e-6);
    EXPECT_EQ(summary.switches, 1U);
    EXPECT_EQ(summary.bufferStops, 1U);
    EXPECT_EQ(summary.vehicles, 2U);
    ASSERT_EQ(summary.tracks.size(), 3U);
    EXPECT_NEAR(summary.tracks[0].usableLength, 300.0 - 250.0 - 42.023, 1e-3);
    // The branch is 3.5 m from the straight so far beyond the end of its curve.
    const double fouled = (3.5 - 190.0 * (1.0 - std::cos(angle))) / std::sin(angle);
    EXPECT_NEAR(summary.tracks[1].usableLength, 100.0 - fouled, 1e-3);
    EXPECT_EQ(summary.tracks[1].vehicles, 2U);
}

} // namespace
} // namespace yardwright
