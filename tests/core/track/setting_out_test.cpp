#include "core/track/setting_out.h"
#include "tests/support/expect.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;

/// A straight to 40 m and an arc to 105 m, with a vertical curve from 50 m to 70 m.
Track curvedTrack() {
    std::vector<PlanElement> elements{{.length = 40.0}, {{}, 65.0, 0.005, 0.005}};
    chain(elements, {});
    return {.name = "A",
            .plan = Alignment(elements),
            .profile = Profile({{0.0, 0.0}, {60.0, 0.0, 2000.0, VerticalShape::Parabolic}, {105.0, 0.45}})};
}

TEST(SettingOut, GivesStepsEndsAndCurveBoundariesOnceEach) {
    std::vector<double> distances;
    for (const TrackPoint& point : must(settingOutPoints(curvedTrack(), 25.0))) {
        distances.push_back(point.distance);
    }
    EXPECT_THAT(distances,
                testing::Pointwise(testing::DoubleNear(1e-9), {0.0, 25.0, 40.0, 50.0, 70.0, 75.0, 100.0, 105.0}));
}

TEST(SettingOut, RefusesAStepThatIsNotPositiveOrFarTooSmall) {
    EXPECT_THAT(errorOf(settingOutPoints(curvedTrack(), 0.0)), HasSubstr("more than 0"));
    EXPECT_THAT(errorOf(settingOutPoints(curvedTrack(), -1.0)), HasSubstr("more than 0"));
    EXPECT_THAT(errorOf(settingOutPoints(curvedTrack(), 1e-300)), HasSubstr("limit"));
}

TEST(SettingOut, GivesPointsInTheOrderAskedAndOnlyOnTheTrack) {
    const std::vector<TrackPoint> points = must(pointsAt(curvedTrack(), {60.0, 10.0}));
    EXPECT_NEAR(points[0].position.y(), 200.0 * (1.0 - std::cos(0.1)), 1e-9);
    EXPECT_NEAR(points[0].position.z(), 0.025, 1e-9);
    EXPECT_EQ(points[1].position, Vec3(10.0, 0.0, 0.0));
    EXPECT_EQ(errorOf(pointsAt(curvedTrack(), {106.0})), "106 m is not on \"A\", which runs from 0 to 105 m");
}

} // namespace
} // namespace yardwright
