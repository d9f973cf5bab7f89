#include "core/base/random.h"
#include "core/crowd/limits.h"
#include "tests/support/crowd_trials.h"
#include "tests/support/expect.h"

#include <gmock/gmock.h>

namespace yardwright::crowd {
namespace {

/// A hall of 20 by 6 m with people in the west and the exit in the east.
Sketch hall(int people, Id group = Id::None) {
    Sketch sketch;
    sketch.floor(box(0.0, 0.0, 20.0, 6.0));
    sketch.exit(box(19.0, 0.0, 20.0, 6.0));
    sketch.people(people, box(0.0, 0.0, 8.0, 6.0), group);
    return sketch;
}

/// Across the hall at x = 10, with forward to the east.
Gate gateOver(double south, double north) {
    return {.from = {10.0, north}, .to = {10.0, south}};
}

std::vector<double> timesOver(const Scenario& scenario, double south, double north) {
    std::vector<double> times;
    EXPECT_TRUE(watch(scenario, crossingsOf({{10.0, south}, {10.0, north}}, times)).isClean());
    return times;
}

TEST(CrowdGates, PassOnePersonPerLaneAndServiceTime) {
    for (const WalkingModel model : {WalkingModel::Headway, WalkingModel::Platform}) {
        for (const int lanes : {1, 4}) {
            Sketch sketch = hall(100);
            Gate gate = gateOver(0.0, 6.0);
            gate.lanes = lanes;
            gate.serviceTime = 1.72;
            sketch.add(gate);
            sketch.scenario.settings.model = model;
            EXPECT_NEAR(flowOf(timesOver(sketch.scenario, 0.0, 6.0)), lanes / 1.72, 0.04 * lanes / 1.72);
        }
    }
}

TEST(CrowdGates, InAGapOfHalfAMetrePassEveryoneAtNearlyTheirRate) {
    Scenario scenario = narrowGap(200, false);
    scenario.gates.push_back({Id{99}, "Gate", scenario.storeys[0].id, {0.0, 0.25}, {0.0, -0.25}, 1, 2.5});
    std::vector<double> times;
    EXPECT_TRUE(watch(scenario, crossingsOf({{0.0, -1.0}, {0.0, 1.0}}, times)).isClean());
    // So narrow a gap itself passes only 0.6 people a second, and not evenly.
    EXPECT_THAT(flowOf(times), testing::AllOf(testing::Gt(0.33), testing::Lt(0.401)));
}

TEST(CrowdGates, ServeBothWaysWithoutLocking) {
    Scenario scenario = narrowGap(60, true);
    scenario.gates.push_back({Id{99}, "Gate", scenario.storeys[0].id, {0.0, 0.25}, {0.0, -0.25}});
    EXPECT_TRUE(watch(scenario).isClean());
}

TEST(CrowdGates, WithNoServiceTimeHinderNobody) {
    Sketch sketch = hall(100);
    const double without = watch(sketch.scenario).tally.lastArrival;
    Gate gate = gateOver(0.0, 6.0);
    gate.serviceTime = 0.0;
    sketch.add(gate);
    EXPECT_NEAR(watch(sketch.scenario).tally.lastArrival, without, 0.05 * without);
}

TEST(CrowdGates, AreNotPassedAgainstTheirDirection) {
    Sketch sketch = hall(40);
    Gate wrongWay = gateOver(1.0, 6.0);
    wrongWay.passage = Passage::Backward;
    sketch.add(wrongWay);
    sketch.add(gateOver(0.0, 1.0));
    EXPECT_THAT(timesOver(sketch.scenario, 1.001, 6.0), testing::IsEmpty());
}

TEST(CrowdGates, HoldPeopleUntilTheyOpen) {
    Sketch sketch = hall(20);
    Gate gate = gateOver(0.0, 6.0);
    gate.closed = {{0.0, 300.0}};
    const Id id = sketch.add(gate);
    std::ptrdiff_t held = 0;
    std::vector<double> times;
    const StepWatcher count = [&](const Frame&, const Frame& frame) {
        held = std::abs(frame.time - 60.0) < 0.01 ? std::ranges::count(frame.people, id, &Person::gate) : held;
    };
    EXPECT_TRUE(watch(sketch.scenario, allOf({count, crossingsOf({{10.0, 0.0}, {10.0, 6.0}}, times)})).isClean());
    EXPECT_EQ(held, 20);
    EXPECT_NEAR(times.at(0), 300.5, 0.5);
}

TEST(CrowdGates, ThatCloseSendPeopleToAnother) {
    Sketch sketch = hall(60);
    sketch.add(Wall{.line = {{10.0, 1.0}, {10.0, 5.0}}});
    Gate closing = gateOver(5.0, 6.0);
    closing.closed = {{15.0, longestRun}};
    sketch.add(closing);
    sketch.add(gateOver(0.0, 1.0));
    const std::vector<double> times = timesOver(sketch.scenario, 5.0, 6.0);
    ASSERT_FALSE(times.empty());
    EXPECT_LE(times.back(), 15.0);
}

TEST(CrowdGates, ThatCloseForGoodLeavePeopleToBeReported) {
    Sketch sketch = hall(30);
    Gate gate = gateOver(0.0, 6.0);
    gate.closed = {{10.0, longestRun}};
    sketch.add(gate);
    const Outcome outcome = watch(sketch.scenario);
    EXPECT_EQ(outcome.ending, Ending::Stalled);
    EXPECT_EQ(std::ssize(outcome.last.people), 30 - outcome.tally.arrived);
    EXPECT_GT(outcome.last.people.size(), 15);
    EXPECT_LT(outcome.last.time, 600.0);
}

/// Two storeys, 4 m apart, with flights side by side at y = 2, 5 and so on. People go up, or down.
Sketch twoStoreys(const std::vector<StairKind>& kinds, bool up, int people) {
    Sketch sketch;
    const Id lower = sketch.scenario.storeys[0].id;
    const auto furnish = [&](const Polygon& floor, const Polygon& end, bool isStart) {
        sketch.floor(floor);
        isStart ? sketch.people(people, floor) : sketch.exit(end);
    };
    furnish(box(0.0, 0.0, 10.0, 7.0), box(0.0, 0.0, 1.0, 3.0), up);
    const Id upper = sketch.storey(4.0);
    furnish(box(17.0, 0.0, 27.0, 7.0), box(26.0, 0.0, 27.0, 3.0), !up);
    for (const StairKind kind : kinds) {
        const double y = 2.0 + 3.0 * static_cast<double>(sketch.scenario.stairs.size());
        sketch.add(
            Stair{.lower = lower, .upper = upper, .foot = {10.0, y}, .head = {17.0, y}, .width = 1.0, .kind = kind});
    }
    return sketch;
}

TEST(CrowdStairs, EscalatorsCarryPeopleOneWayAtTheirSpeed) {
    for (const bool up : {true, false}) {
        const Scenario scenario = twoStoreys({StairKind::EscalatorUp, StairKind::EscalatorDown}, up, 60).scenario;
        std::array<double, 2> seconds{};
        const Outcome outcome = watch(scenario, [&](const Frame&, const Frame& frame) {
            for (std::size_t stair = 0; stair < seconds.size(); ++stair) {
                seconds.at(stair) +=
                    0.05 *
                    static_cast<double>(std::ranges::count(frame.people, scenario.stairs[stair].id, &Person::place));
            }
        });
        EXPECT_TRUE(outcome.isClean());
        EXPECT_NEAR(seconds.at(up ? 0 : 1) / 60.0, std::hypot(7.0, 4.0) / 0.5, 0.3);
        EXPECT_EQ(seconds.at(up ? 1 : 0), 0.0);
    }
}

TEST(CrowdStairs, RaisePeopleEvenlyAtAnyAngleFarFromTheOrigin) {
    for (const double angle : {0.3, 0.785, 2.0, 4.4}) {
        Scenario scenario = twoStoreys({StairKind::Stairs}, true, 30).scenario;
        const Eigen::Isometry2d move = Eigen::Translation2d(4e5, -5e6) * Eigen::Rotation2Dd(angle);
        for (Polygon* shape : {&scenario.floors[0].shape, &scenario.floors[1].shape, &scenario.exits[0].shape,
                               &scenario.sources[0].shape}) {
            std::ranges::for_each(shape->outline, [&move](Vec2& point) { point = move * point; });
        }
        scenario.stairs[0].foot = move * scenario.stairs[0].foot;
        scenario.stairs[0].head = move * scenario.stairs[0].head;
        double worst = 0.0;
        const Outcome outcome = watch(scenario, [&](const Frame&, const Frame& frame) {
            for (const Person& person : frame.people) {
                const double x = (move.inverse() * Vec2(person.position.head<2>())).x();
                worst = std::max(worst, std::abs(person.position.z() - std::clamp((x - 10.0) * 4.0 / 7.0, 0.0, 4.0)));
            }
        });
        EXPECT_TRUE(outcome.isClean()) << angle;
        EXPECT_LT(worst, 0.01) << angle;
    }
}

TEST(CrowdRoutes, PassWaypointsInOrderAndWaitThere) {
    Sketch sketch;
    sketch.floor(box(0.0, 0.0, 30.0, 10.0));
    sketch.exit(box(0.0, 0.0, 1.0, 10.0));
    const Id far = sketch.add(Waypoint{.point = {26.0, 5.0}, .wait = 7.0});
    const Id near = sketch.add(Waypoint{.point = {10.0, 5.0}});
    sketch.peopleAt({{5.0, 5.0}}, sketch.add(Group{.speed = 1.0, .speedSpread = 0.0, .laps = 2, .route = {far, near}}));
    EXPECT_NEAR(watch(sketch.scenario).tally.lastArrival, 20.0 + 7.0 + 3 * 14.0 + 7.0 + 10.0, 1.0);
}

TEST(CrowdRoutes, EndInAnExitWhereverItsEdgeLiesAmongTheCells) {
    Random random(4);
    for (int trial = 0; trial < 40; ++trial) {
        const Eigen::Isometry2d turn(Eigen::Rotation2Dd(random.between(0.0, 2.0 * pi)));
        const double width = random.between(narrowestWay, 1.0);
        const double end = random.between(4.0, 5.0);
        Sketch sketch;
        sketch.floor(stripAlong({turn * Vec2(0.0, 0.0), turn * Vec2(6.0, 0.0)}, width));
        sketch.exit(box((turn * Vec2(end, 0.0)).x() - 0.4, (turn * Vec2(end, 0.0)).y() - 0.4,
                        (turn * Vec2(end, 0.0)).x() + 0.4, (turn * Vec2(end, 0.0)).y() + 0.4));
        sketch.peopleAt({turn * Vec2(0.3, 0.0), turn * Vec2(2.0, 0.0)});
        const Outcome outcome = watch(sketch.scenario);
        EXPECT_TRUE(outcome.isClean()) << trial;
        EXPECT_LT(outcome.tally.lastArrival, 6.0) << trial;
    }
}

TEST(CrowdRoutes, KeepClearOfAnInnerCorner) {
    Sketch sketch;
    sketch.floor({{{0.0, 0.0}, {14.0, 0.0}, {14.0, 14.0}, {10.0, 14.0}, {10.0, 4.0}, {0.0, 4.0}}});
    sketch.exit(box(10.0, 13.0, 14.0, 14.0));
    sketch.peopleAt({{1.0, 2.0}});
    double least = 10.0;
    watch(sketch.scenario, [&least](const Frame& frame, const Frame&) {
        least = std::min(least, (frame.people.at(0).position - Vec3(10.0, 4.0, 0.0)).norm());
    });
    EXPECT_THAT(least, testing::AllOf(testing::Gt(0.45), testing::Lt(1.0)));
}

TEST(CrowdRoutes, ShiftToAFurtherExitOnlyIfJamsAreAvoided) {
    Sketch sketch;
    sketch.floor(box(0.0, 0.0, 20.0, 10.0));
    sketch.exit(box(10.0, 10.0, 11.0, 10.1));
    const Id further = sketch.exit(box(18.0, 10.0, 19.0, 10.1));
    sketch.people(200, box(0.0, 0.0, 8.0, 10.0));
    EXPECT_GT(watch(sketch.scenario).countTo(further), 20);
    sketch.scenario.settings.habits.jamAvoidance = 0.0;
    EXPECT_EQ(watch(sketch.scenario).countTo(further), 0);
}

TEST(CrowdRoutes, WindThroughThinRailingsThatHideTheNextLane) {
    Sketch sketch;
    sketch.floor(box(0.0, 0.0, 10.0, 3.0));
    for (const double y : {0.5, 1.0, 1.5, 2.0, 2.5}) {
        const double start = std::fmod(y, 1.0) == 0.0 ? 0.6 : 0.0;
        sketch.add(Wall{.line = {{start, y}, {start + 9.4, y}}, .thickness = 0.02});
    }
    sketch.exit(box(0.0, 2.6, 0.5, 3.0));
    sketch.add(Source{.shape = box(0.0, 0.0, 1.0, 0.45), .release = Release::Steady, .rate = 0.3, .end = 100.0});
    sketch.scenario.sources[0].group = sketch.add(Group{.speedSpread = 0.0});
    const Outcome outcome = watch(sketch.scenario);
    EXPECT_TRUE(outcome.isClean());
    for (const Journey& journey : outcome.journeys) {
        EXPECT_NEAR(journey.arrived - journey.setOff, 57.0 / 1.34, 3.0);
    }
}

} // namespace
} // namespace yardwright::crowd
