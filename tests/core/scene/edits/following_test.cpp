#include "core/io/catalogue.h"
#include "core/scene/checks/checker.h"
#include "core/scene/edits/clipboard.h"
#include "core/scene/edits/corner_edits.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/profile_edits.h"
#include "core/scene/edits/removal.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/network.h"
#include "core/scene/track_corners.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

// What follows an edit of one track, and what refuses it.

namespace yardwright {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr Id lead{1};

const Track& named(const Scene& scene, std::string_view name) {
    return scene.tracks.at(idOf(scene, name));
}

Vec2 endOf(const Scene& scene, std::string_view name) {
    return outwardPose(named(scene, name), Side::End).point;
}

TEST(Following, BranchesTurnWithTheirParentAndEverythingKeepsItsDistance) {
    const Scene scene = must(moveCorner(humpYard(), lead, 1, {0.0, 900.0}));
    EXPECT_LT((endOf(scene, "Track 2") - Vec2(-9.0, 700.0)).norm(), 1e-6);
    EXPECT_EQ(scene.tracks.at(lead).profile.points()[2], humpYard().tracks.at(lead).profile.points()[2]);
    EXPECT_EQ(scene.vehicles, humpYard().vehicles);
    EXPECT_THAT(checkScene(scene), IsEmpty());
}

TEST(Following, ShorteningTheStartLeavesEverythingOnItsGround) {
    const Scene scene = must(moveCorner(humpYard(), lead, 0, {20.0, 0.0}));
    EXPECT_NEAR(scene.tracks.at(lead).profile.points()[2].distance, 100.0, 1e-9);
    EXPECT_NEAR((*scene.turnouts.begin())->distance, 280.0, 1e-9);
    EXPECT_EQ(named(scene, "Track 2").plan, named(humpYard(), "Track 2").plan);
}

TEST(Following, AnEditThatWouldStrandSomethingIsRefused) {
    const Scene scene = humpYard();
    EXPECT_THAT(errorOf(setTrackLength(scene, lead, 350.0)), HasSubstr("Turnout 2 needs 27.138 m of Track 1"));
    EXPECT_THAT(errorOf(insertCorner(scene, lead, 1, {315.0, 60.0})), HasSubstr("would lie in a curve"));
    EXPECT_THAT(errorOf(setTrackLength(scene, idOf(scene, "Track 2"), 40.0)), HasSubstr("would no longer fit"));
    EXPECT_THAT(errorOf(splitTrack(scene, lead, 310.0)), HasSubstr("inside Turnout 1"));
    EXPECT_THAT(errorOf(moveCorner(scene, idOf(scene, "Track 2"), 0, {0.0, 0.0})), HasSubstr("held"));
}

TEST(Following, ABranchSharesLevelsUntilItGetsItsOwn) {
    const std::size_t last = humpYard().tracks.at(lead).profile.points().size() - 1;
    Scene scene = must(setGradientBefore(humpYard(), lead, last, -0.001));
    const Id siding = idOf(scene, "Track 2");
    EXPECT_NEAR(scene.tracks.at(siding).profile.gradientAt(300.0), -0.001, 1e-12);

    const double length = scene.tracks.at(siding).length();
    scene = must(setGradientPoint(scene, siding, 1, {length, 1.0}));
    EXPECT_THAT(checkScene(scene), IsEmpty());
    scene = must(setGradientBefore(scene, lead, last, -0.002));
    const Profile& own = scene.tracks.at(siding).profile;
    EXPECT_NEAR(own.levelAt(length), 1.0, 1e-9);
    EXPECT_NEAR(own.levelAt(20.0), scene.tracks.at(lead).profile.levelAt(320.0), 1e-9);
    EXPECT_THAT(errorOf(addGradientPoint(scene, siding, 10.0, 1.0)), HasSubstr("those of Track 1"));
}

TEST(Following, AGradientTypedOnABranchIsTheOneLaid) {
    const Scene scene = must(setGradientBefore(humpYard(), idOf(humpYard(), "Track 2"), 1, -0.003));
    EXPECT_NEAR(named(scene, "Track 2").profile.gradientAt(200.0), -0.003, 1e-10);
    EXPECT_THAT(checkScene(scene), IsEmpty());
}

TEST(Following, JoiningAtItsStartLeavesATracksChainageOnItsGround) {
    Scene scene = straightYard();
    Track main = scene.tracks.at(lead);
    main.startChainage = 12000.0;
    scene.tracks.put(main);
    scene = must(layTrack(scene, {{-300.0, 0.0}, {-100.0, 0.0}}, {}));
    scene = must(joinTracks(scene, {lead, Side::Start}, {scene.lastId, Side::End}));
    EXPECT_NEAR(chainageAt(scene.tracks.at(lead), 300.0), 12000.0, 1e-9);
}

TEST(Following, SplitAndJoinLeaveEvenAnUnroundedPointAtAHeel) {
    Scene scene = withSiding(straightYard(), lead, 100.0, 9.0, 300.0);
    Track siding = named(scene, "Track 2");
    siding.profile = Profile({{0.0, 0.0}, {freeExtent(scene, siding).from, 0.0}, {siding.length(), 1.0}});
    scene.tracks.put(siding);
    const Id second = scene.nextId();
    scene = must(joinTracks(must(splitTrack(scene, siding.id, 200.0)), {siding.id, Side::End}, {second, Side::Start}));
    EXPECT_LT(greatestDifference(scene.tracks.at(siding.id).profile, siding.profile), 1e-9);
}

TEST(Following, AJointedTrackTakesUpLevelAndGradient) {
    Scene scene = must(splitTrack(straightYard(), lead, 200.0));
    scene = must(setGradientPoint(scene, lead, 1, {200.0, 1.0}));
    EXPECT_NEAR(named(scene, "Track 2").profile.levelAt(0.0), 1.0, 1e-12);
    EXPECT_NEAR(named(scene, "Track 2").profile.gradientAt(0.0), 0.005, 1e-12);
}

TEST(Following, ChangingATurnoutsHandMirrorsItsBranch) {
    const Scene before = withSiding(straightYard(), lead, 100.0, 9.0, 300.0);
    Turnout turnout = **before.turnouts.begin();
    turnout.hand = Hand::Right;
    EXPECT_LT((endOf(must(changeTurnout(before, turnout)), "Track 2") - Vec2(400.0, -9.0)).norm(), 1e-6);
}

TEST(Following, ALoopSidingIsRefittedWhenOneOfItsTurnoutsMoves) {
    Scene scene = withSiding(straightYard(800.0), lead, 100.0, 9.0, 300.0);
    const Port west{scene.lastId, Side::End};
    scene = must(insertTurnout(scene, {.type = turnoutCatalogue().front(),
                                       .parent = lead,
                                       .distance = 700.0,
                                       .facing = Facing::Backward,
                                       .hand = Hand::Right}));
    scene = must(joinTracks(scene, west, {scene.lastId, Side::End}));
    Turnout turnout = **scene.turnouts.begin();
    turnout.distance = 60.0;
    scene = must(changeTurnout(scene, turnout));
    const Track& loop = named(scene, "Track 2");
    EXPECT_NEAR(loop.plan.poseAt(0.0).point.x(), 60.0, 1e-9);
    EXPECT_NEAR(loop.plan.poseAt(300.0).point.y(), 9.0, 1e-6);
    EXPECT_LT((endOf(scene, "Track 2") - Vec2(700.0, 0.0)).norm(), 1e-6);
    EXPECT_THAT(checkScene(scene), IsEmpty());
}

TEST(Following, JoiningEndsAtDifferentLevelsGradesTheGap) {
    Scene scene = must(layTrack(straightYard(200.0), {{600.0, 0.0}, {800.0, 0.0}}, {}, 1.5));
    scene = must(joinTracks(scene, {lead, Side::End}, {scene.lastId, Side::Start}));
    EXPECT_NEAR(scene.tracks.at(lead).profile.levelAt(200.0), 0.0, 1e-9);
    EXPECT_NEAR(scene.tracks.at(lead).profile.levelAt(600.0), 1.5, 1e-9);
    EXPECT_THAT(checkScene(scene), IsEmpty());
}

TEST(Following, ACurveThatWasTightenedGrowsBackWhenThereIsRoom) {
    Scene scene = must(layTrack(emptyScene(), {{0.0, 0.0}, {200.0, 0.0}, {300.0, 70.0}, {600.0, 70.0}}, {}));
    const Alignment before = scene.tracks.at(lead).plan;
    scene = must(moveCorner(scene, lead, 2, {230.0, 70.0}));
    EXPECT_LT(1.0 / scene.tracks.at(lead).plan.greatestCurvature({0.0, 500.0}), 100.0);
    EXPECT_FALSE(checkScene(scene).at(0).fix) << "there is no room for the least radius";
    scene = must(moveCorner(scene, lead, 2, {300.0, 70.0}));
    EXPECT_NEAR(scene.tracks.at(lead).length(), before.length(), 1e-6);
}

TEST(Following, AHumpsRailsReachTheHeightAskedFor) {
    const Profile profile = humpYard().tracks.at(lead).profile;
    double top = 0.0;
    for (const double distance : profile.sampleDistances(1e-5)) {
        top = std::max(top, profile.levelAt(distance));
    }
    EXPECT_NEAR(top, 2.0, 1e-3);
}

TEST(Following, CantStaysOnItsCurveWhenTheCornerMoves) {
    Scene scene = must(layTrack(emptyScene(), {{0.0, 0.0}, {500.0, 0.0}, {900.0, 300.0}}, {600.0, 80.0}));
    scene = must(moveCorner(must(setCornerCant(scene, lead, 1, 0.1)), lead, 2, {900.0, -200.0}));
    const Track& track = scene.tracks.at(lead);
    const Interval curve = cornersOf(scene, track)[1].extent;
    EXPECT_NEAR(cantAt(track.cant, curve.from), 0.0, 1e-9);
    EXPECT_NEAR(cantAt(track.cant, curve.from + 40.0), -0.05, 1e-9);
    EXPECT_NEAR(cantAt(track.cant, curve.middle()), -0.1, 1e-9);
    EXPECT_NEAR(cantAt(track.cant, curve.to + 1.0), 0.0, 1e-9);
}

TEST(Following, RemovingATrackTakesWhatIsOnItAndRemovingATurnoutItsLeg) {
    const Scene before = humpYard();
    const Scene withoutSiding = must(removeObjects(before, {idOf(before, "Track 2")}));
    EXPECT_EQ(withoutSiding.vehicles.size(), 0U);
    EXPECT_EQ(withoutSiding.turnouts.size(), 1U);
    EXPECT_EQ(withoutSiding.bufferStops.size(), 2U);
    const Scene withoutTurnout = must(removeObjects(before, {idOf(before, "Turnout 1")}));
    EXPECT_NEAR(named(before, "Track 2").length() - named(withoutTurnout, "Track 2").length(), 21.025 + 6.092, 0.001);
    EXPECT_THAT(findingTexts(withoutTurnout),
                testing::ElementsAre(HasSubstr("Ends 1.8"), HasSubstr("unreachable-track")));
}

TEST(Following, ATrackIsNotLoweredIntoAVehicleBelowIt) {
    Scene scene = must(layTrack(straightYard(), {{250.0, -250.0}, {250.0, 250.0}}, {}, 7.0));
    for (const char* name : {"Track 1", "Track 2"}) {
        scene = must(addRake(scene, vehicleType("Eaos"), 1, {idOf(scene, name), 250.0}));
    }
    EXPECT_THAT(errorOf(addGradientPoint(scene, idOf(scene, "Track 2"), 250.0, 0.5)), HasSubstr("would stand in"));
}

TEST(Following, ACopyOfTracksBringsWhatLiesOnAndBetweenThem) {
    const Scene before = humpYard();
    const Scene scene = must(duplicate(before, {{lead}, {idOf(before, "Track 2")}}));
    EXPECT_EQ(scene.turnouts.size(), 3U);
    EXPECT_EQ(vehiclesOn(scene, idOf(scene, "Track 5")).front().name, "DE10_02");
    EXPECT_NEAR(endOf(scene, "Track 4").y(), 13.5, 1e-6);
}

} // namespace
} // namespace yardwright
