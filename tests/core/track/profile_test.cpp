#include "core/track/profile.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

TEST(Profile, ACircularCrestLiesOnItsCircle) {
    const Profile profile({{0.0, 0.0}, {100.0, 5.0, 300.0}, {200.0, 0.0}});
    const double centre = 5.0 - 300.0 * std::hypot(1.0, 0.05);
    for (const double distance : {86.0, 95.0, 100.0, 112.0}) {
        EXPECT_NEAR(std::hypot(distance - 100.0, profile.levelAt(distance) - centre), 300.0, 1e-10);
        EXPECT_NEAR(profile.gradientAt(distance), (100.0 - distance) / (profile.levelAt(distance) - centre), 1e-12);
    }
    EXPECT_NEAR(profile.curve(1).extent().from, 100.0 - 15.0 / std::hypot(1.0, 0.05), 1e-12);
    EXPECT_DOUBLE_EQ(profile.levelAt(50.0), 2.5);
    EXPECT_DOUBLE_EQ(profile.levelAt(220.0), -1.0);
}

TEST(Profile, AParabolaPassesAnEighthOfLengthTimesChangeFromItsPoint) {
    const Profile profile({{0.0, 2.0}, {200.0, 0.0, 4000.0, VerticalShape::Parabolic}, {400.0, 4.0}});
    EXPECT_NEAR(profile.curve(1).extent().length(), 120.0, 1e-12);
    EXPECT_NEAR(profile.levelAt(200.0), 120.0 * 0.03 / 8.0, 1e-12);
}

TEST(Profile, OverlappingCurvesAreLaidSmoothAndKeepTheRadiusAskedFor) {
    const Profile profile({{0.0, 0.0}, {100.0, 0.0, 5000.0}, {150.0, 1.0, 5000.0}, {300.0, 1.0}});
    EXPECT_EQ(profile.points()[1].radius, 5000.0);
    EXPECT_NEAR(profile.curve(1).point.radius, 2500.0, 1.0);
    EXPECT_NEAR(profile.curve(1).extent().to, profile.curve(2).extent().from, 1e-9);
    EXPECT_LT(greatestDifference(profile.cropped({0.0, 120.0}), profile), 1e-9);
}

TEST(Profile, ACurveCutInTwoAndJoinedIsOneAgain) {
    const Profile whole({{0.0, 0.0}, {100.0, 2.0, 3000.0}, {300.0, 1.0}});
    const Profile joined = whole.cropped({0.0, 110.0}).followedBy(whole.cropped({110.0, 300.0}));
    ASSERT_EQ(joined.points().size(), 3U);
    EXPECT_NEAR(joined.points()[1].distance, 100.0, 1e-8);
    EXPECT_NEAR(joined.points()[1].level, 2.0, 1e-9);
    EXPECT_EQ(joined.points()[1].radius, 3000.0);
}

} // namespace
} // namespace yardwright
