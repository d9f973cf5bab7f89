#include "core/io/catalogue.h"
#include "core/scene/edits/construction.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/profile_edits.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/fouling.h"
#include "core/scene/quantities.h"
#include "core/track/connection.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Scene underEu(Scene scene) {
    scene.rules = *std::ranges::find(ruleSets(), "eu", &RuleSet::name);
    return scene;
}

Scene withPlan(Scene scene, const Alignment& plan) {
    const Id id = scene.newId();
    scene.tracks.put({id, fmt::format("Track {}", scene.tracks.size() + 1), plan, Profile::straight(plan.length())});
    return scene;
}

TEST(TrackSpacing, ASidingPassesAtItsLimitAndNotBelow) {
    const auto sidingAt = [](double spacing) {
        return withSiding(underEu(straightYard()), Id{1}, 100.0, spacing, 400.0);
    };
    EXPECT_THAT(findingTexts(sidingAt(4.5)), IsEmpty());
    Scene close = sidingAt(4.4);
    EXPECT_THAT(findingTexts(close),
                ElementsAre("track-spacing: Track 2: Lies 4.4 m from Track 1; the least spacing allowed is 4.5 m"));
    for (const auto& old : Table<Track>(close.tracks)) {
        Track track = *old;
        track.existing = true;
        close.tracks.put(track);
    }
    EXPECT_THAT(findingTexts(close), IsEmpty());
}

TEST(TrackSpacing, FindsCurvesThatPassAndEndsThatStandInTheWay) {
    const auto findingsBeside = [](const Alignment& plan, double level = 0.0) {
        const Scene scene = withPlan(straightYard(), plan);
        return findingTexts(must(moveTracks(scene, {scene.lastId}, {}, level)));
    };
    const Alignment grazing = laidFrom({{200.0, 3.0 + 190.0 * (1.0 - std::cos(0.3))}, -0.3}, {{114.0, 1.0 / 190.0}});
    EXPECT_THAT(findingsBeside(grazing), ElementsAre(HasSubstr("Lies 3 m")));
    EXPECT_THAT(findingsBeside(grazing.reversed()), ElementsAre(HasSubstr("Lies 3 m")));
    EXPECT_THAT(findingsBeside(grazing, 6.5), IsEmpty());
    EXPECT_THAT(findingsBeside(laidFrom({{200.0, 52.0}, -pi / 2.0}, {{50.0, 0.0}})),
                ElementsAre(HasSubstr("Ends 2 m from Track 1")));
}

TEST(ReverseCurves, NeedAStraightBelowTheirLimit) {
    const auto findingsOf = [](double radius, double straight) {
        return findingTexts(
            withPlan(emptyScene(), laidFrom({}, {{30.0, 1.0 / radius}, {straight, 0.0}, {30.0, -1.0 / 300.0}})));
    };
    EXPECT_THAT(findingsOf(190.0, 0.0), IsEmpty());
    EXPECT_THAT(findingsOf(180.0, 6.0), IsEmpty());
    EXPECT_THAT(findingsOf(-180.0, 0.0), IsEmpty());
    EXPECT_THAT(findingsOf(180.0, 2.0),
                ElementsAre("reverse-curve: Track 1: Reverse curves have 2 m of straight between "
                            "them and a radius of 180 m; below 190 m they need 6 m"));
}

TEST(ReverseCurves, AreFoundOnceAcrossJointsAndToeToToe) {
    const Scene scene = withPlan(emptyScene(), laidFrom({}, {{30.0, 1.0 / 180.0}, {2.0, 0.0}, {30.0, -1.0 / 300.0}}));
    const Scene split = must(splitTrack(scene, scene.lastId, 31.0));
    EXPECT_THAT(findingTexts(split), ElementsAre(HasSubstr("2 m of straight")));
    EXPECT_THAT(findingTexts(reverseTrack(split, scene.lastId)), ElementsAre(HasSubstr("2 m of straight")));

    const auto toeToToe = [](Hand hand) {
        const TurnoutType& type = turnoutType("Japan No. 8");
        const Scene one = must(insertTurnout(straightYard(), {.type = type, .parent = Id{1}, .distance = 200.0}));
        return findingTexts(must(insertTurnout(
            one, {.type = type, .parent = Id{1}, .distance = 197.0, .facing = Facing::Backward, .hand = hand})));
    };
    EXPECT_THAT(toeToToe(Hand::Left), ElementsAre(HasSubstr("3 m of straight")));
    EXPECT_THAT(toeToToe(Hand::Right), IsEmpty());
}

TEST(UnreachableTracks, AreThoseCutOffFromMainTrackOrElseFromMostOfTheYard) {
    Scene scene = must(layTrack(humpYard(), {{0.0, 50.0}, {300.0, 50.0}}, {}));
    EXPECT_THAT(findingTexts(scene), ElementsAre("unreachable-track: Track 4: No route leads here from Track 1"));
    scene = must(setTrackClass(scene, scene.lastId, {0.0, 300.0}, TrackClass::Main));
    EXPECT_THAT(findingTexts(scene), testing::AllOf(testing::SizeIs(3), testing::Each(HasSubstr("from main track"))));
}

TEST(FouledVehicles, AreReportedUntilTheyStandClear) {
    const Scene yard = withSiding(straightYard(), Id{1}, 100.0, 4.5, 400.0);
    const VehicleType& wagon = vehicleType("Eaos");
    const double clear = usableExtent(yard, yard.lastId).from + wagon.length / 2.0;
    EXPECT_THAT(findingTexts(must(addRake(yard, wagon, 1, {yard.lastId, clear}))), IsEmpty());
    EXPECT_THAT(findingTexts(must(addRake(yard, wagon, 1, {yard.lastId, clear - 2.0}))),
                ElementsAre(HasSubstr("Stands 2 m inside the fouling point of Turnout 1")));
}

TEST(Quantities, CountTrackAndTurnoutsByType) {
    Scene scene = must(addParallelTracks(straightYard(), Id{1}, {0.0, 500.0}, Hand::Left, {}));
    scene = must(addCrossover(scene, {.type = turnoutType("300-1:9"), .parent = Id{1}, .distance = 100.0}, Id{2}));
    const std::vector<Quantity> rows = quantitiesOf(scene);
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_NEAR(rows[0].amount, 1000.0 + 2.0 * 300.0 * std::atan(1.0 / 9.0) + 40.749 - 2.0 * 16.615, 0.002);
    EXPECT_EQ(rows[1], (Quantity{"turnout", "300-1:9", 2.0}));
    EXPECT_EQ(capacityOf(3.0 * 14.04, 14.04), 3U);
    EXPECT_EQ(capacityOf(42.0, 14.04), 2U);
}

} // namespace
} // namespace yardwright
