#include "core/io/catalogue.h"
#include "core/io/scene_file.h"
#include "core/scene/checks/checker.h"
#include "core/scene/edits/construction.h"
#include "core/scene/edits/corner_edits.h"
#include "core/scene/edits/fixture_edits.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/profile_edits.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/fouling.h"
#include "core/scene/network.h"
#include "core/scene/summary.h"
#include "core/scene/validation.h"
#include "core/track/connection.h"
#include "tests/support/expect.h"
#include "tests/support/random_edits.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Result<Alignment> connectionTo(const Pose& end) {
    return connectionBetween({}, end, ruleSets().front(), TrackClass::Siding);
}

void expectSound(const Scene& scene) {
    EXPECT_EQ(firstFlaw(scene).value_or(Flaw{}).cause, "");
    EXPECT_THAT(findingTexts(scene), IsEmpty());
    EXPECT_TRUE(must(parseScene(sceneText(scene), "")) == scene);
}

Scene withLine(const Scene& scene, const Vec2& from, const Vec2& to, double level = 0.0) {
    return must(layTrack(scene, {from, to}, {}, level));
}

TEST(Connection, IsTheSimplestAndWidestThatFits) {
    EXPECT_TRUE(must(connectionTo({{80.0, 0.0}, 0.0})).elements().at(0).isStraight());

    const Alignment corner = must(connectionTo({{500.0, 200.0}, pi / 2.0}));
    ASSERT_EQ(corner.elements().size(), 2U);
    EXPECT_NEAR(corner.elements()[0].length, 300.0, 1e-9);
    EXPECT_NEAR(corner.elements()[1].startCurvature, 1.0 / 200.0, 1e-12);

    EXPECT_NEAR(must(connectionTo({{0.0, -400.0}, pi})).length(), 200.0 * pi, 1e-6);

    // Reverse curves with a straight g that shift by d over a length l have R = (l² + d² - g²) / 4d.
    const Alignment shift = must(connectionTo({{100.0, 4.5}, 0.0}));
    ASSERT_EQ(shift.elements().size(), 3U);
    EXPECT_EQ(shift.elements()[1].length, 6.0);
    EXPECT_NEAR(1.0 / shift.elements()[0].startCurvature, (1e4 + 4.5 * 4.5 - 36.0) / 18.0, 1e-9);

    EXPECT_EQ(errorOf(connectionTo({{40.0, 4.5}, 0.0})),
              "The widest curve between these ends has a radius of 88 m; the least allowed for siding track is 150 m");
    EXPECT_THAT(errorOf(connectionTo({{-100.0, 0.0}, 0.0})), HasSubstr("No straight, curve or S-curve"));
}

TEST(Connection, AlwaysMeetsBothEnds) {
    RandomEditor random(1);
    int found = 0;
    for (int i = 0; i < 3000; ++i) {
        const Pose end{{random.between(-300.0, 900.0), random.between(-600.0, 600.0)}, random.between(-pi, pi)};
        if (const Result<Alignment> plan = connectionTo(end)) {
            ++found;
            ASSERT_TRUE(nearlyEqual(plan->poseAt(0.0), {}, 1e-6, 1e-8));
            ASSERT_TRUE(nearlyEqual(plan->poseAt(plan->length()), end, 1e-6, 1e-8));
            ASSERT_LE(plan->greatestCurvature({0.0, plan->length()}), 1.0 / 149.999);
        }
    }
    EXPECT_GT(found, 1000);
}

TEST(Construction, JoiningKeepsToTheLimitsOfMainTrack) {
    Scene scene = withLine(straightYard(100.0), {165.0, 4.5}, {300.0, 4.5});
    const Port first{idOf(scene, "Track 1"), Side::End};
    const Port second{idOf(scene, "Track 2"), Side::Start};
    expectSound(must(connectEnds(scene, first, second)));
    scene = must(setTrackClass(scene, first.track, {0.0, 100.0}, TrackClass::Main));
    EXPECT_THAT(errorOf(connectEnds(scene, first, second)), HasSubstr("least allowed for main track is 300 m"));
    scene = must(moveTracks(scene, {second.track}, Motion::shift({100.0, 0.0}), 5.0));
    EXPECT_THAT(errorOf(connectEnds(scene, first, second)), HasSubstr("the steepest allowed on main track is 25 ‰"));
}

TEST(Construction, JoiningRoundsAStepInLevelAsTheCurvesThereDemand) {
    const Scene scene = withLine(straightYard(100.0), {300.0, 20.0}, {500.0, 20.0}, 0.5);
    expectSound(must(connectEnds(scene, {idOf(scene, "Track 1"), Side::End}, {idOf(scene, "Track 2"), Side::Start})));
}

TEST(Construction, AParallelTrackKeepsItsDistanceAndLevels) {
    Scene scene =
        must(layTrack(emptyScene(), {{0.0, 0.0}, {300.0, 0.0}, {600.0, 200.0}, {900.0, 150.0}}, {300.0, 60.0}));
    const Id id = scene.lastId;
    scene = must(addGradientPoint(scene, id, 420.0, 3.0));
    const Track& model = scene.tracks.at(id);
    for (const Hand side : {Hand::Left, Hand::Right}) {
        const Scene laid = must(addParallelTracks(scene, id, {0.0, model.length()}, side, {4.5, 2}));
        const Track& outer = laid.tracks.at(laid.lastId);
        EXPECT_EQ(outer.plan.elements().size(), model.plan.elements().size());
        for (double distance = 0.0; distance < outer.length(); distance += 7.0) {
            const Projection place = model.plan.project(outer.plan.poseAt(distance).point);
            ASSERT_NEAR(place.offset, side == Hand::Left ? 9.0 : -9.0, 0.005);
            ASSERT_NEAR(outer.profile.levelAt(distance), model.profile.levelAt(place.distance), 0.03);
        }
    }
}

TEST(Construction, AParallelTrackNamesTheLimitThatStopsIt) {
    const Scene scene = must(layTrack(emptyScene(), {{0.0, 0.0}, {300.0, 0.0}, {600.0, 200.0}}, {152.0}));
    const auto errorFor = [&](Hand side, double spacing) {
        return errorOf(addParallelTracks(scene, scene.lastId, {0.0, 600.0}, side, {spacing}));
    };
    EXPECT_EQ(errorFor(Hand::Left, 4.5), "A track there would have a radius of 147.5 m; the least allowed is 150 m");
    EXPECT_EQ(errorFor(Hand::Right, 4.5), "no error");
    EXPECT_EQ(errorFor(Hand::Right, 3.9), "The least track spacing allowed is 4 m");
    EXPECT_THAT(errorFor(Hand::Left, 200.0), HasSubstr("radius 152 m leaves no room"));
}

TEST(Construction, ACrossoverJoinsParallelTracksWhicheverWayTheyRun) {
    for (const double side : {4.5, -4.5}) {
        for (const Facing facing : {Facing::Forward, Facing::Backward}) {
            for (const double start : {0.0, 500.0}) {
                const Scene two = withLine(straightYard(), {start, side}, {500.0 - start, side});
                const Turnout first{.type = turnoutType("190-1:9"),
                                    .parent = idOf(two, "Track 1"),
                                    .distance = 200.0,
                                    .facing = facing};
                const Scene scene = must(addCrossover(two, first, idOf(two, "Track 2")));
                expectSound(scene);
                const Track& link = scene.tracks.at(idOf(scene, "Crossover 1"));
                // 4.5 m at 1 in 9 take 40.5 m between the intersection points.
                EXPECT_NEAR(link.plan.poseAt(link.length()).point.x(), 200.0 + first.sign() * (40.5 + 2.0 * 10.523),
                            0.002);
                EXPECT_EQ(link.plan.elements().size(), 3U);
            }
        }
    }
}

TEST(Construction, ACrossoverCurvesBetweenTracksAtAnAngleAndNeedsRoom) {
    const auto crossoverTo = [](const Vec2& from, const Vec2& to) {
        const Scene two = withLine(straightYard(), from, to);
        return addCrossover(two, {.type = turnoutType("190-1:9"), .parent = idOf(two, "Track 1"), .distance = 200.0},
                            two.lastId);
    };
    expectSound(must(crossoverTo({0.0, 5.0}, {500.0, 15.0})));
    EXPECT_THAT(errorOf(crossoverTo({0.0, 3.6}, {500.0, 3.6})),
                HasSubstr("needs tracks 3.67 m apart, and these are 3.6 m"));
    EXPECT_THAT(errorOf(crossoverTo({0.0, 4.5}, {255.0, 4.5})), HasSubstr("needs 27.138 m of Track 2"));
}

Scene crossedAtOneInNine(double level = 0.0) {
    return withLine(straightYard(), {70.0, -20.0}, {430.0, 20.0}, level);
}

TEST(Diamonds, ACrossingBecomesADiamondOrASlip) {
    const Scene crossed = crossedAtOneInNine();
    const std::vector<Finding> findings = checkScene(crossed);
    ASSERT_EQ(findings.size(), 1U);
    Scene scene = must(findings.front().fix.value().apply(crossed));
    expectSound(scene);
    EXPECT_EQ(summaryOf(scene).switches, 0U);
    EXPECT_NEAR(usableExtent(scene, idOf(scene, "Track 1")).length(), 250.0 - 3.5 * std::sqrt(82.0), 1e-6);

    Diamond diamond = diamondNear(scene, {251.0, 1.0}, 5.0).value();
    diamond.slips = Slips::Both;
    scene = must(placeDiamond(scene, diamond, 190.0));
    expectSound(scene);
    EXPECT_EQ(summaryOf(scene).switches, 1U);
    EXPECT_EQ(summaryOf(scene).trackLength, summaryOf(crossed).trackLength);
    diamond = scene.diamonds.at(diamond.id);
    EXPECT_NEAR(diamond.reach, 10.523, 0.001);
    for (const SlipRoad& road : slipRoadsOf(diamond, scene.tracks.at(diamond.first), scene.tracks.at(diamond.second))) {
        EXPECT_NEAR(road.plan.greatestCurvature({0.0, 1.0}), 1.0 / 190.0, 1e-9);
    }
    EXPECT_THAT(errorOf(placeDiamond(scene, diamond, 100.0)), HasSubstr("150 m"));
    const Scene apart = crossedAtOneInNine(0.5);
    EXPECT_THAT(errorOf(placeDiamond(apart, diamondNear(apart, {250.0, 0.0}, 5.0).value(), 0.0)), HasSubstr("500 mm"));
}

TEST(Diamonds, ASlipKeepsItsSideAndFollowsItsTracks) {
    Scene scene = crossedAtOneInNine();
    Diamond slip = diamondNear(scene, {250.0, 0.0}, 5.0).value();
    slip.slips = Slips::Left;
    scene = must(placeDiamond(scene, slip, 190.0));
    const Id id = scene.lastId;
    const auto middleOfRoad = [id](const Scene& now) {
        const Diamond& diamond = now.diamonds.at(id);
        const SlipRoad road = slipRoadsOf(diamond, now.tracks.at(diamond.first), now.tracks.at(diamond.second)).at(0);
        return road.plan.poseAt(road.plan.length() / 2.0).point;
    };
    EXPECT_GT(middleOfRoad(scene).y(), 0.2);
    for (const Id track : {slip.first, slip.second}) {
        EXPECT_LT((middleOfRoad(reverseTrack(scene, track)) - middleOfRoad(scene)).norm(), 1e-6);
        EXPECT_LT((middleOfRoad(must(splitTrack(scene, track, 50.0))) - middleOfRoad(scene)).norm(), 1e-6);
    }
    const Scene moved = must(moveCorner(scene, slip.second, 1, {470.0, 20.0}));
    EXPECT_NEAR(moved.diamonds.at(id).firstDistance, 270.0, 1e-6);
    EXPECT_THAT(errorOf(moveCorner(scene, slip.second, 1, {430.0, -5.0})), HasSubstr("would no longer cross"));
    EXPECT_THAT(findingTexts(must(addGradientPoint(scene, slip.first, 250.0, 0.3))),
                ElementsAre(HasSubstr("diamond-levels")));
}

TEST(SymmetricalTurnout, BendsBothLegsAndLeavesThemFreeToEdit) {
    const TurnoutType& type = turnoutType("Symmetrical 215-1:4.8");
    for (const Facing facing : {Facing::Forward, Facing::Backward}) {
        const Scene straight = straightYard();
        const Id id = straight.nextId();
        Scene scene = must(
            insertTurnout(straight, {.type = type, .parent = straight.lastId, .distance = 200.0, .facing = facing}));
        expectSound(scene);
        const Turnout turnout = scene.turnouts.at(id);
        const Port far{turnout.parent, facing == Facing::Forward ? Side::End : Side::Start};
        const Pose toe = toePose(turnout, scene.tracks.at(turnout.parent));
        const auto turnOf = [&toe](const Scene& now, const Port& end) {
            return wrapAngle(outwardPose(now.tracks.at(end.track), end.side).heading - toe.heading) * 180.0 / pi;
        };
        EXPECT_NEAR(turnOf(scene, far), -11.768 / 2.0, 0.001);
        EXPECT_NEAR(turnOf(scene, {scene.lastId, Side::End}), 11.768 / 2.0, 0.001);

        const Scene dragged = must(moveCorner(scene, far.track, far.side == Side::End ? 1 : 0, toe.ahead(300.0, -9.0)));
        expectSound(dragged);
        Turnout changed = turnout;
        changed.hand = Hand::Right;
        const Scene flipped = must(changeTurnout(scene, changed));
        expectSound(flipped);
        EXPECT_NEAR(turnOf(flipped, far), 11.768 / 2.0, 0.001);
        changed.type = turnoutType("190-1:9");
        const Scene plain = must(changeTurnout(scene, changed));
        expectSound(plain);
        EXPECT_NEAR(turnOf(plain, far), 0.0, 1e-6);
    }
}

TEST(TurnoutAsLaid, HasTheHandOfItsTracks) {
    const Scene scene = must(parseScene(contentsOf(YARDWRIGHT_TEST_FILES "/version3.yard"), ""));
    Turnout turnout = scene.turnouts.at(idOf(scene, "Switch 7"));
    turnout.hand = opposite(turnout.hand);
    EXPECT_THAT(errorOf(changeTurnout(scene, turnout)), HasSubstr("lies as its tracks do"));
}

TEST(Retarders, NeedClearTrackAndKeepTheirPlace) {
    Scene scene = humpYard();
    const Id lead = idOf(scene, "Track 1");
    EXPECT_THAT(errorOf(placeRetarder(scene, {.track = lead, .distance = 298.0})), HasSubstr("clear of turnouts"));
    scene = must(placeRetarder(scene, {.track = lead, .distance = 200.0}));
    const Id id = scene.lastId;
    expectSound(scene);
    EXPECT_EQ(errorOf(placeRetarder(scene, {.track = lead, .distance = 205.0})), "Retarder 1 is in the way");
    EXPECT_EQ(reverseTrack(scene, lead).retarders.at(id).distance, 500.0);
    EXPECT_EQ(must(splitTrack(scene, lead, 50.0)).retarders.at(id).distance, 150.0);
}

} // namespace
} // namespace yardwright
