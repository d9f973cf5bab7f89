#include "core/crowd/limits.h"
#include "core/crowd/problems.h"
#include "tests/support/crowd_trials.h"
#include "tests/support/expect.h"

#include <gmock/gmock.h>

namespace yardwright::crowd {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CrowdProblems : public testing::Test {
protected:
    [[nodiscard]] std::vector<Problem> problems() const { return problemsOf(sketch.scenario); }

    Sketch sketch;
    Id floor = sketch.floor(box(0.0, 0.0, 20.0, 10.0));
    Id exit = sketch.exit(box(19.0, 0.0, 20.0, 10.0));
    Id source = sketch.people(20, box(0.0, 0.0, 5.0, 4.0));
};

testing::Matcher<Problem> is(const std::string& rule, Id object, bool stopsRun) {
    return testing::AllOf(testing::Field(&Problem::rule, rule), testing::Field(&Problem::object, object),
                          testing::Field(&Problem::stopsRun, stopsRun));
}

TEST_F(CrowdProblems, NoneInASoundOrEmptyScenario) {
    EXPECT_THAT(problems(), testing::IsEmpty());
    EXPECT_THAT(problemsOf({}), testing::IsEmpty());
}

TEST_F(CrowdProblems, AnInvalidShapeIsShownWhereItIsWrong) {
    const Id bowTie = sketch.obstacle({{{8.0, 2.0}, {12.0, 6.0}, {12.0, 2.0}, {8.0, 6.0}}});
    ASSERT_THAT(problems(), ElementsAre(is("crowd-invalid-shape", bowTie, true)));
    EXPECT_EQ(problems()[0].position, Vec3(10.0, 4.0, 0.0));
    EXPECT_THAT(errorOf(prepareSite(sketch.scenario)), testing::StartsWith("Obstacle 1: Not a valid shape"));
}

TEST_F(CrowdProblems, AGapIsAWayFromItsStatedWidthWhereverItLies) {
    for (int shift = 0; shift < 8; ++shift) {
        for (const double gap : {narrowestWay, 0.33}) {
            Sketch parted = sketch;
            const double y = 5.0 + 0.027 * shift;
            parted.add(Wall{.line = {{10.0, 0.0}, {10.0, y}}});
            parted.add(Wall{.line = {{10.0, y + gap}, {10.0, 10.0}}});
            if (gap == narrowestWay) {
                EXPECT_TRUE(watch(parted.scenario).isClean()) << y;
            } else {
                EXPECT_THAT(problemsOf(parted.scenario),
                            ElementsAre(is("crowd-unreachable", source, true), is("crowd-unreachable", exit, false)));
            }
        }
    }
}

TEST_F(CrowdProblems, AWaypointOffTheFloorStopsTheRunOnceItIsOnARoute) {
    const Id waypoint = sketch.add(Waypoint{.point = {10.0, 12.0}});
    EXPECT_THAT(problems(), ElementsAre(is("crowd-off-floor", waypoint, false)));
    sketch.scenario.sources[0].group = sketch.add(Group{.route = {waypoint}});
    EXPECT_THAT(problems(), ElementsAre(is("crowd-off-floor", waypoint, true)));
}

TEST_F(CrowdProblems, AWaypointBehindAOneWayGateIsADeadEnd) {
    sketch.floor(box(8.0, 10.0, 12.0, 15.0));
    sketch.add(Gate{.from = {8.0, 11.0}, .to = {12.0, 11.0}, .passage = Passage::Forward});
    const Id waypoint = sketch.add(Waypoint{.point = {10.0, 13.0}});
    sketch.scenario.sources[0].group = sketch.add(Group{.route = {waypoint}});
    EXPECT_THAT(problems(), ElementsAre(is("crowd-unreachable", waypoint, true)));
}

TEST_F(CrowdProblems, MorePeopleThanFitAreRefused) {
    sketch.scenario.sources[0].count = 125;
    EXPECT_EQ(must(Simulation::start(sketch.scenario)).frame().people.size(), 125);
    sketch.scenario.sources[0].count = 900'000;
    EXPECT_THAT(errorOf(prepareSite(sketch.scenario)), HasSubstr("Source 1: 900000 people do not fit on its 20.0 m²"));
}

TEST_F(CrowdProblems, InputPastALimitIsRefusedBeforeAnyFloorIsLaid) {
    for (const Polygon& shape : {box(0.0, 0.0, 9000.0, 1.0), box(0.0, 0.0, 2000.0, 2000.0)}) {
        sketch.scenario.floors[0].shape = shape;
        EXPECT_THAT(problems(), ElementsAre(is("crowd-too-large", Id::None, true)));
    }
}

TEST_F(CrowdProblems, PeopleNeedAnExitOrATrain) {
    sketch.scenario.exits.clear();
    EXPECT_THAT(problems(), ElementsAre(is("crowd-no-exit", source, true)));
    const Id platform = sketch.platform(20.0, 4.0);
    sketch.scenario.sources[0].group = sketch.add(Group{.platform = platform});
    EXPECT_THAT(problems(), ElementsAre(is("crowd-no-train", platform, true)));
    const Id train = sketch.train({}, 2);
    EXPECT_THAT(problems(), testing::IsEmpty());
    sketch.obstacle(box(14.0, 0.0, 16.0, 2.0));
    EXPECT_THAT(problems(), ElementsAre(is("crowd-no-doors", train, false)));
}

TEST_F(CrowdProblems, AGateShouldReachFromWallToWall) {
    const Id gate = sketch.add(Gate{.from = {10.0, 0.2}, .to = {10.0, 8.0}});
    ASSERT_THAT(problems(), ElementsAre(is("crowd-gate-open-end", gate, false)));
    EXPECT_NEAR(problems()[0].position.y(), 8.0, 1e-4);
}

TEST_F(CrowdProblems, AStairMustRiseAndMeetFloors) {
    const Id lower = sketch.scenario.storeys[0].id;
    const Id upper = sketch.storey(3.0);
    const Id stair = sketch.add(Stair{.lower = lower, .upper = upper, .foot = {10.0, 10.0}, .head = {10.0, 16.0}});
    ASSERT_THAT(problems(), ElementsAre(is("crowd-stair", stair, false)));
    EXPECT_THAT(problems()[0].message, HasSubstr("head"));
    sketch.floor(box(5.0, 16.3, 15.0, 20.0));
    EXPECT_THAT(problems(), testing::IsEmpty());
    sketch.scenario.storeys[1].level = -3.0;
    EXPECT_THAT(problems(), ElementsAre(is("crowd-stair", stair, true)));
}

TEST_F(CrowdProblems, ACallersBadIdOrSettingIsNamed) {
    sketch.scenario.sources[0].group = Id{77};
    sketch.scenario.settings.step = 0.0;
    EXPECT_THAT(problems(),
                ElementsAre(is("crowd-settings", Id::None, true), is("crowd-invalid-reference", source, true)));
}

TEST_F(CrowdProblems, PreparingCanBeCancelled) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(errorOf(prepareSite(sketch.scenario, {stop.get_token()})), "cancelled");
}

} // namespace
} // namespace yardwright::crowd
