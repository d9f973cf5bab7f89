#include "core/track/held_ends.h"
#include "tests/support/expect.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

Corners rightAngle(double leg, const CurveSpec& curve) {
    return {{{0.0, 0.0}}, {{leg, 0.0}, bendOf(curve)}, {{leg, leg}}};
}

void expectSmooth(const Alignment& plan) {
    for (std::size_t i = 1; i < plan.elements().size(); ++i) {
        EXPECT_TRUE(nearlyEqual(plan.elements()[i - 1].end(), plan.elements()[i].start, 1e-5, 1e-7)) << i;
    }
}

TEST(Corners, ARightAngleGetsAQuarterCircle) {
    const Alignment plan = must(layOut(rightAngle(500.0, {200.0}), Fit::Refuse));
    EXPECT_NEAR(plan.length(), 600.0 + 100.0 * pi, 1e-9);
    EXPECT_TRUE(nearlyEqual(plan.poseAt(plan.length()), {{500.0, 500.0}, pi / 2.0}, 1e-9, 1e-12));
}

TEST(Corners, TransitionsLengthenTheTangentByTheTextbookAmount) {
    // T = (R + L² / 24R) tan(turn / 2) + L / 2, to a few millimetres.
    const Alignment plan = must(layOut(rightAngle(900.0, {600.0, 60.0}), Fit::Refuse));
    EXPECT_NEAR(900.0 - plan.elements()[0].length, 600.25 + 30.0, 0.005);
    expectSmooth(plan);
    const Corners found = cornersOf(plan);
    ASSERT_EQ(found.size(), 3U);
    EXPECT_LT((found[1].point - Vec2(900.0, 0.0)).norm(), 1e-9);
    EXPECT_EQ(specOf(found[1].bend), (CurveSpec{600.0, 60.0}));
    EXPECT_EQ(must(layOut(found, Fit::Refuse)), plan);
}

TEST(Corners, ACurveWithoutRoomIsTightenedOrRefused) {
    EXPECT_NEAR(must(layOut(rightAngle(100.0, {200.0}), Fit::Shrink)).length(), 50.0 * pi, 1e-9);
    EXPECT_THAT(errorOf(layOut(rightAngle(100.0, {200.0}), Fit::Refuse)), testing::HasSubstr("no room"));
    EXPECT_THAT(errorOf(layOut({{{0.0, 0.0}}, {{99.0, 0.0}, bendOf({})}, {{0.0, 1.0}}}, Fit::Shrink)),
                testing::HasSubstr("170°"));
}

TEST(Corners, AFullCircleHasFour) {
    const Corners corners = cornersOf(Alignment({{{}, 200.0 * pi, 0.01, 0.01}}));
    ASSERT_EQ(corners.size(), 6U);
    EXPECT_LT((corners[2].point - Vec2(100.0, 200.0)).norm(), 1e-9);
}

TEST(Corners, ACornerAMillimetreOffAHeldTangentGetsNoCurveOfItsOwn) {
    const Corners corners = must(leadIn({{}, {{80.0, 0.001}, bendOf({})}, {{200.0, 40.0}}}, {Pose{}}, {}));
    ASSERT_EQ(corners.size(), 3U);
    EXPECT_EQ(corners[1].point, Vec2(80.0, 0.0));
}

TEST(Corners, HeldEndsAreMetInPlaceAndHeading) {
    const Pose start;
    for (const CurveSpec& curve : {CurveSpec{}, CurveSpec{300.0, 30.0}}) {
        for (const Pose& end : {Pose{{300.0, 20.0}, pi}, Pose{{40.0, 4.5}, pi}, Pose{{400.0, 300.0}, -pi / 2.0},
                                Pose{{0.0, 500.0}, 0.0}}) {
            const Alignment plan = must(layOut(must(leadIn(Corners(2), {start, end}, curve)), Fit::Shrink));
            EXPECT_TRUE(nearlyEqual(plan.poseAt(0.0), start, 1e-6, 1e-8));
            EXPECT_TRUE(nearlyEqual(plan.poseAt(plan.length()), end.turnedRound(), 1e-6, 1e-8));
            expectSmooth(plan);
        }
    }
}

} // namespace
} // namespace yardwright
