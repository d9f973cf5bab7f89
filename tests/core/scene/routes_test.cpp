#include "core/scene/edits/fixture_edits.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/routes.h"
#include "tests/support/expect.h"
#include "tests/support/random_edits.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::ElementsAre;

Result<Route> routeIn(const Scene& scene, const char* from, double start, const char* to, double end,
                      double train = 0.0) {
    return routeBetween(scene, graphOf(scene), {idOf(scene, from), start}, {idOf(scene, to), end}, train);
}

TEST(Routes, RunStraightOnWhereTheyCan) {
    const Scene scene = humpYard();
    const Route route = must(routeIn(scene, "Track 1", 50.0, "Track 3", 100.0));
    EXPECT_EQ(route.reversals(), 0U);
    EXPECT_NEAR(route.length(), 390.0, 1e-9);
    EXPECT_THAT(namesAlong(scene, route.moves[0]), ElementsAre("Track 1", "Track 3"));
    EXPECT_NEAR(must(routeIn(scene, "Track 1", 80.0, "Track 1", 30.0)).length(), 50.0, 1e-9);
}

TEST(Routes, ReverseBeyondTheToeWhereTheTrainHasRoom) {
    const Scene scene = humpYard();
    const Route route = must(routeIn(scene, "Track 2", 100.0, "Track 3", 50.0, 200.0));
    ASSERT_EQ(route.reversals(), 1U);
    EXPECT_NEAR(route.length(), 100.0 + 200.0 + 40.0 + 50.0, 1e-9);
    EXPECT_NEAR(lineOf(scene, route.moves[0], 0.1).back().x(), 200.0, 1e-9);
    EXPECT_EQ(errorOf(routeIn(scene, "Track 2", 100.0, "Track 3", 50.0, 301.0)),
              "A train of 301 m has no room to reverse on the way from Track 2 to Track 3");
}

TEST(Routes, ChangeTrackAtASlipButNotAtADiamond) {
    Scene scene = must(layTrack(straightYard(), {{430.0, 20.0}, {70.0, -20.0}}, {}));
    Diamond diamond = diamondNear(scene, {250.0, 0.0}, 5.0).value();
    const auto reversalsWith = [&](Slips slips, double from, double to) {
        diamond.slips = slips;
        const Result<Route> route = routeIn(must(placeDiamond(scene, diamond, 190.0)), "Track 1", from, "Track 2", to);
        return route ? static_cast<int>(route->reversals()) : -1;
    };
    EXPECT_EQ(reversalsWith(Slips::None, 0.0, 0.0), -1);
    EXPECT_EQ(reversalsWith(Slips::Left, 0.0, 0.0), 0);
    EXPECT_EQ(reversalsWith(Slips::Right, 0.0, 0.0), 2);
    EXPECT_EQ(reversalsWith(Slips::Both, 500.0, 360.0), 0);
    EXPECT_EQ(reversalsWith(Slips::Both, 0.0, 360.0), 1);
}

TEST(Routes, AreUnbrokenSmoothAndTheSameBothWays) {
    int found = 0;
    for (unsigned seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        RandomEditor random(seed);
        const Scene scene = random.yard(80);
        const TrackGraph graph = graphOf(scene);
        const auto anySpot = [&] {
            const Track& track = random.anyOf(scene.tracks);
            return TrackSpot{track.id, random.between(0.0, track.length())};
        };
        for (int i = 0; i < 30 && !scene.tracks.empty(); ++i) {
            const TrackSpot from = anySpot();
            const TrackSpot to = anySpot();
            const Result<Route> route = routeBetween(scene, graph, from, to, 30.0);
            const Result<Route> back = routeBetween(scene, graph, to, from, 30.0);
            ASSERT_EQ(route.has_value(), back.has_value());
            if (!route) {
                continue;
            }
            ++found;
            ASSERT_NEAR(route->length(), back->length(), 1e-6);
            Vec2 at = scene.tracks.at(from.track).plan.poseAt(from.distance).point;
            double length = 0.0;
            for (const Move& move : route->moves) {
                Vec2 direction = Vec2::Zero();
                for (const Vec3& point : lineOf(scene, move, 0.001)) {
                    const Vec2 chord = point.head<2>() - std::exchange(at, point.head<2>());
                    ASSERT_GE(chord.dot(direction), -1e-2);
                    direction = chord.norm() > 0.1 ? chord.normalized() : direction;
                    length += chord.norm();
                }
            }
            ASSERT_NEAR(length, route->length(), 0.1);
            ASSERT_LT((at - scene.tracks.at(to.track).plan.poseAt(to.distance).point).norm(), 1e-6);
        }
    }
    EXPECT_GT(found, 150);
}

} // namespace
} // namespace yardwright
