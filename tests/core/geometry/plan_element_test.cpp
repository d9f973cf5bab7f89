#include "core/geometry/plan_element.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

TEST(PlanElement, AQuarterCircleEndsOneRadiusOnAndAside) {
    const PlanElement arc{{{10.0, 20.0}, 0.0}, 100.0 * pi / 2.0, -0.01, -0.01};
    EXPECT_TRUE(nearlyEqual(arc.end(), {{110.0, -80.0}, -pi / 2.0}, 1e-12, 1e-12));
}

TEST(PlanElement, AClothoidMeetsTheFresnelIntegrals) {
    // With a curvature of pi s, the point at s = 1 is (C(1), S(1)).
    const PlanElement clothoid{{}, 1.0, 0.0, pi};
    EXPECT_TRUE(nearlyEqual(clothoid.end(), {{0.7798934003768228, 0.4382591473903548}, pi / 2.0}, 1e-12, 1e-12));
}

TEST(PlanElement, EachShapeShiftsItsArcByItsKnownShare) {
    // The arc after a short transition lies L² / (n R) off the straight.
    const std::vector<std::pair<EasingShape, double>> shares{{EasingShape::Linear, 24.0},
                                                             {EasingShape::Biquadratic, 48.0},
                                                             {EasingShape::Bloss, 40.0},
                                                             {EasingShape::Sine, 61.21},
                                                             {EasingShape::Cosine, 42.23}};
    for (const auto& [shape, n] : shares) {
        const double radius = 5000.0;
        const Pose end = PlanElement{{}, 100.0, 0.0, 1.0 / radius, {shape}}.end();
        EXPECT_NEAR(100.0 * 100.0 / radius / (end.ahead(0.0, radius).y() - radius), n, 0.01);
    }
}

TEST(PlanElement, APartOfAnyTransitionLiesOnTheWholeEitherWayRound) {
    for (int shape = 0; shape < 5; ++shape) {
        const PlanElement whole{{{5.0, 7.0}, 1.0}, 120.0, 1.0 / 900.0, 1.0 / 250.0, {static_cast<EasingShape>(shape)}};
        const PlanElement part = whole.cropped(20.0, 85.0);
        EXPECT_TRUE(nearlyEqual(part.poseAt(50.0), whole.poseAt(70.0), 1e-9, 1e-12)) << shape;
        EXPECT_TRUE(nearlyEqual(part.reversed().poseAt(15.0), whole.poseAt(70.0).turnedRound(), 1e-9, 1e-12)) << shape;
    }
}

} // namespace
} // namespace yardwright
