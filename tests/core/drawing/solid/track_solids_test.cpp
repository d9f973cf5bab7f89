#include "core/drawing/solid/solid_scene.h"
#include "tests/core/drawing/solid/probes.h"
#include "tests/support/solid_scenes.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

template <typename Visit>
void forEachShortest(Stretch& stretch, Visit visit) {
    if (stretch.isShortest()) {
        visit(stretch);
        return;
    }
    for (Stretch& half : stretch.halves()) {
        forEachShortest(half, visit);
    }
}

class TrackSolids : public testing::Test {
protected:
    /// The highest rail or sleeper over a point.
    double wayAt(const Vec2& point) {
        double top = nothing;
        for (const Solid& solid : way()) {
            top = std::max(top, topAt(solid, point));
        }
        return top;
    }

    std::vector<Solid> way() {
        solids.update(scene);
        std::vector<Solid> all;
        const auto add = [&all](const Piece& piece) {
            all.insert(all.end(), piece.solids.begin(), piece.solids.end());
        };
        for (auto& [id, track] : solids.tracks()) {
            forEachShortest(track.whole, [&](const Stretch& stretch) { add(solids.pieceOf(stretch, Detail::Fine)); });
        }
        for (const auto& [id, turnout] : solids.turnouts()) {
            add(solids.pieceOf(turnout, Detail::Fine));
        }
        return all;
    }

    double earthAt(const Vec2& point, double ceiling = 1e9) {
        solids.update(scene);
        double top = nothing;
        for (auto& [id, track] : solids.tracks()) {
            forEachShortest(track.whole, [&](const Stretch& stretch) {
                top = std::max(top, topAt(solids.bedOf(stretch), point, ceiling));
            });
        }
        return top;
    }

    Scene scene;
    SolidScene solids;
};

TEST_F(TrackSolids, RailsFollowPlanProfileCantAndGaugeAtMapCoordinates) {
    const Track track{.id = scene.newId(),
                      .plan = Alignment({{{{25e6, 6.6e6}, 0.3}, 60.0, 1.0 / 200.0, 1.0 / 200.0}}),
                      .profile = Profile({{0.0, 300.0}, {30.0, 301.0, 250.0}, {60.0, 300.0}}),
                      .cant = {{0.0, 0.0}, {60.0, 0.15}},
                      .gauge = 1.067};
    scene.tracks.put(track);
    for (const double distance : {3.0, 29.0, 41.5, 59.0}) {
        for (const double side : {-1.0, 1.0}) {
            const Eigen::Isometry3d frame = railFrameAt(track, distance);
            const Vec3 head = frame * Vec3{0.0, side * 0.568, 0.0};
            EXPECT_NEAR(wayAt(head.head<2>()), head.z(), 0.003) << distance;
            EXPECT_LT(wayAt((frame * Vec3{0.0, side * 0.525, 0.0}).head<2>()), head.z() - 0.1) << "inside the gauge";
        }
    }
}

TEST_F(TrackSolids, SleepersAreEvenAcrossTheSeamsOfStretches) {
    putStraight(scene, {}, 90.0);
    std::vector<double> places;
    for (const Solid& solid : way()) {
        for (const Place& place : solid.places.size() > 1 ? solid.places : std::vector<Place>{}) {
            places.push_back(place.translation().x());
        }
    }
    ASSERT_EQ(places.size(), 150U);
    for (std::size_t i = 0; i < places.size(); ++i) {
        EXPECT_NEAR(places[i], 0.3 + 0.6 * static_cast<double>(i), 1e-9);
    }
}

TEST_F(TrackSolids, ATurnoutHasOneSetOfSleepersUnderBothTracks) {
    putSiding(scene, putStraight(scene, {}, 100.0), 12.0, Hand::Left, 80.0);
    std::vector<Place> sleepers;
    for (const Solid& solid : way()) {
        std::ranges::copy_if(solid.places, std::back_inserter(sleepers), [&](const Place& place) {
            return solid.places.size() > 1 && Interval{12.0, 44.0}.contains(place.translation().x());
        });
    }
    ASSERT_EQ(sleepers.size(), 53U);
    EXPECT_NEAR(sleepers.front().linear().col(1).norm(), 2.495, 0.01);
    EXPECT_NEAR(sleepers.back().linear().col(1).norm(), 2.495 + (31.4 - 10.523) / 9.0, 0.04);
}

TEST_F(TrackSolids, WheelsCanRunStraightThroughATurnoutOfEitherHand) {
    for (const Hand hand : {Hand::Left, Hand::Right}) {
        scene = {};
        putSiding(scene, putStraight(scene, {}, 90.0), 0.0, hand, 80.0);
        solids.update(scene);
        const Solid rails = solids.pieceOf(solids.turnouts().begin()->second, Detail::Fine).solids.front();
        const double sign = hand == Hand::Left ? 1.0 : -1.0;
        for (int step = 0; step < 27; ++step) {
            const double x = step + 0.45;
            for (const double side : {-1.0, 1.0}) {
                EXPECT_LT(topAt(rails, {x, side * 0.69}), -0.04) << "the flange's way at " << x;
            }
            EXPECT_NEAR(topAt(rails, {x, -sign * 0.75}), 0.0, 1e-4) << "the straight stock rail at " << x;
        }
        EXPECT_NEAR(topAt(rails, {23.4, -sign * 0.6375}), 0.0, 1e-4) << "the check rail opposite the frog";
        EXPECT_NEAR(topAt(rails, {25.5, sign * 0.75}), 0.0, 1e-4) << "the rail beyond the frog";
    }
}

TEST_F(TrackSolids, TheGroundLiesUnderTheLowestTrackAndBanksReachIt) {
    putStraight(scene, {{0.0, 200.0}}, 60.0, 300.0);
    putStraight(scene, {}, 60.0, 304.0);
    EXPECT_NEAR(earthAt({20.0, 0.1}), 303.81, 1e-4);
    EXPECT_EQ(solids.groundLevel(), 299.5);
    EXPECT_NEAR(earthAt({20.0, -9.79}), 299.5, 0.01);
    EXPECT_EQ(earthAt({20.0, -9.9}), nothing);
    EXPECT_NEAR(earthAt({66.3, 0.0}), 301.5, 0.01) << "round the end";
}

TEST_F(TrackSolids, ABankDoesNotBuryALowerTrackBesideIt) {
    putStraight(scene, {}, 60.0, 4.0);
    putStraight(scene, {{0.0, 6.0}}, 60.0);
    EXPECT_NEAR(earthAt({20.0, 4.6}), -0.19, 1e-4);
    EXPECT_GT(earthAt({20.0, -4.6}), 2.0);
}

TEST_F(TrackSolids, ADeckSpansATrackThatIsLaidUnderneathLater) {
    putStraight(scene, {{0.0, 500.0}}, 10.0);
    putStraight(scene, {}, 100.0, 7.0);
    EXPECT_GT(earthAt({50.0, 5.0}), 4.0);
    putStraight(scene, {{50.0, -40.0}, pi / 2.0}, 80.0);
    EXPECT_NEAR(earthAt({50.1, 5.0}), -0.19, 1e-4);
    EXPECT_NEAR(earthAt({50.1, 0.1}), 6.81, 1e-4);
    EXPECT_GT(earthAt({20.0, 5.0}), 4.0);
}

TEST_F(TrackSolids, ASteepHumpIsNotInItsOwnWay) {
    Track track = scene.tracks.at(putStraight(scene, {}, 120.0));
    track.profile = Profile({{0.0, 0.0}, {60.0, 4.2}, {120.0, 0.0}});
    scene.tracks.put(track);
    for (const double x : {51.0, 57.0, 59.5, 63.0}) {
        EXPECT_NEAR(earthAt({x, 6.3}), track.profile.levelAt(x) - 2.5, 0.02) << x;
    }
}

} // namespace
} // namespace yardwright
