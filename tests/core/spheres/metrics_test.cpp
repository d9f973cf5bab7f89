#include "core/spheres/metrics.h"
#include "core/spheres/smallest_sphere.h"
#include "tests/core/spheres/brute_force.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

TEST(Metrics, MatchClosedFormsOnAFlatSquare) {
    // A sphere that a plane halves sticks out by its radius at most, and by half that on average.
    const TriangleMesh mesh = boxMesh({-2, 0, -2}, {2, 0, 2});
    const LevelMetrics metrics = must(measureLevel(MeshIndex(mesh), {{{Vec3::Zero(), 1.0}}}));
    EXPECT_NEAR(metrics.uncovered, 1.0 - pi / 16.0, 0.003);
    EXPECT_NEAR(metrics.worstGap, std::sqrt(8.0) - 1.0, 1e-12);
    EXPECT_NEAR(metrics.worstProtrusion, 1.0, 1e-3);
    EXPECT_NEAR(metrics.meanProtrusion, 0.5, 0.01);
    EXPECT_NEAR(std::abs(metrics.protrusions[0].place.y()), 1.0, 1e-3);
}

TEST(Metrics, IgnoreWhatIsHiddenInsideOrRepeated) {
    const TriangleMesh mesh = boxMesh({-1, -1, -1}, {1, 1, 1});
    const SphereNode outer{{Vec3::Zero(), 1.2}};
    const LevelMetrics alone = must(measureLevel(MeshIndex(mesh), {outer}));
    EXPECT_NEAR(alone.meanProtrusion, 0.1, 0.003);
    const LevelMetrics crowded =
        must(measureLevel(MeshIndex(mesh), {{{{1.0, 0, 0}, 0.1}}, outer, outer, {{{0.8, 0.8, 0.8}, 0.1}}}));
    EXPECT_EQ(crowded.worstSphere, 1);
    EXPECT_NEAR(crowded.worstProtrusion, 0.2, 1e-3);
    EXPECT_NEAR(crowded.meanProtrusion, 0.1, 0.003);
    for (const std::size_t unseen : {0, 2, 3}) {
        EXPECT_EQ(crowded.protrusions[unseen].distance, 0.0);
    }
}

TEST(SmallestSphere, CannotBeImprovedByMovingIt) {
    Random random(5);
    for (int trial = 0; trial < 40; ++trial) {
        // Every other set is flat.
        const Box3 box(Vec3::Zero(), Vec3(1.0, 2.0, trial % 2));
        std::vector<Vec3> points(1 + random.below(30));
        std::ranges::generate(points, [&] { return randomIn(box, random); });
        const Sphere sphere = smallestSphere(points);
        const auto worstGap = [&](const Sphere& other) {
            return other.gapTo(std::ranges::max(points, {}, [&](const Vec3& point) { return other.gapTo(point); }));
        };
        EXPECT_NEAR(worstGap(sphere), 0.0, 1e-12);
        for (int nudge = 0; nudge < 30; ++nudge) {
            EXPECT_GT(worstGap({sphere.centre + 1e-4 * randomDirection(random), sphere.radius}), -1e-9);
        }
    }
}

} // namespace
} // namespace yardwright
