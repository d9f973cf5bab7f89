#include "tests/support/crowd_trials.h"
#include "tests/support/expect.h"

#include <gmock/gmock.h>

#include <map>

namespace yardwright::crowd {
namespace {

/// A platform of 40 by 6 m, entered from a hall behind its middle.
Sketch station(int boarders, WalkingModel model) {
    Sketch sketch;
    sketch.scenario.settings.model = model;
    const Id platform = sketch.platform(40.0, 6.0);
    sketch.floor(box(15.0, 6.0, 25.0, 26.0));
    sketch.exit(box(15.0, 25.0, 25.0, 26.0));
    sketch.people(boarders, box(15.0, 8.0, 25.0, 24.0), sketch.add(Group{.platform = platform}));
    return sketch;
}

class CrowdTrains : public testing::TestWithParam<WalkingModel> {};

INSTANTIATE_TEST_SUITE_P(, CrowdTrains, testing::Values(WalkingModel::Headway, WalkingModel::Platform),
                         [](const auto& model) {
                             return model.param == WalkingModel::Headway ? "Headway" : "Platform";
                         });

TEST_P(CrowdTrains, PeopleStandInTwoEvenLinesBesideEachDoor) {
    Sketch sketch = station(64, GetParam());
    sketch.train({.arrival = 200.0, .capacity = 100}, 8);
    sketch.scenario.settings.until = 100.0;
    std::map<long, int> lines;
    for (const Person& person : watch(sketch.scenario).last.people) {
        EXPECT_EQ(person.activity, Activity::Queueing);
        EXPECT_NEAR(std::abs(std::fmod(person.position.x(), 5.0) - 2.5), 1.0, 0.05);
        EXPECT_NEAR(person.heading, -pi / 2.0, 0.1);
        ++lines[std::lround(std::floor(person.position.x() / 2.5))];
    }
    ASSERT_EQ(lines.size(), 16);
    for (long door = 0; door < 8; ++door) {
        EXPECT_NEAR(lines[2 * door], lines[2 * door + 1], 1);
    }
}

TEST_P(CrowdTrains, PeopleLetOthersOffFirstAtTheDoorsFlow) {
    Sketch sketch = station(13, GetParam());
    const Id train =
        sketch.train({.arrival = 60.0, .mostDwell = 100.0, .capacity = 100, .aboard = 26, .alighting = 26}, 1);
    const Outcome outcome = watch(sketch.scenario);
    ASSERT_TRUE(outcome.isClean());
    double lastOff = 0.0;
    double firstOn = 1000.0;
    for (const Journey& journey : outcome.journeys) {
        lastOff = journey.origin == train ? std::max(lastOff, journey.appeared) : lastOff;
        firstOn = journey.destination == train ? std::min(firstOn, journey.arrived) : firstOn;
    }
    EXPECT_NEAR(lastOff, 60.0 + 26 / 1.3, 1.0);
    EXPECT_GT(firstOn, lastOff);
    const CallRecord& record = outcome.tally.calls.at(0);
    EXPECT_NEAR(record.departed.value_or(0.0), 60.0 + 39 / 1.3, 2.5);
    EXPECT_EQ(record.exchanged, record.departed);
    EXPECT_NEAR(record.cleared.value_or(0.0), lastOff + 6.0 / 1.34, 3.0);
}

TEST_P(CrowdTrains, ThoseWhoDoNotFitTakeTheNextWhereverItsDoorsAre) {
    for (const int doors : {8, 5}) {
        Sketch sketch = station(120, GetParam());
        sketch.train(
            {.arrival = 80.0, .leastDwell = 30.0, .mostDwell = 60.0, .capacity = 100, .aboard = 60, .alighting = 30},
            8);
        const Id next = sketch.train({.arrival = 100.0, .mostDwell = 60.0, .clearing = 45.0, .capacity = 100}, doors);
        const Outcome outcome = watch(sketch.scenario);
        EXPECT_TRUE(outcome.isClean());
        EXPECT_EQ(outcome.tally.calls.at(0).boarded, 70);
        EXPECT_EQ(outcome.tally.calls.at(0).leftBehind, 50);
        EXPECT_NEAR(outcome.tally.calls.at(1).arrived.value_or(0.0), 80.0 + 30.0 + 45.0, 0.06);
        EXPECT_EQ(outcome.countTo(next), 50);
    }
}

TEST_P(CrowdTrains, TheLongestDwellCutsBoardingShortButNotAlighting) {
    Sketch sketch = station(60, GetParam());
    sketch.train({.arrival = 80.0, .mostDwell = 5.0, .capacity = 500, .aboard = 52, .alighting = 52}, 2);
    sketch.train({.arrival = 150.0, .mostDwell = 10.0, .capacity = 500}, 2);
    const Outcome outcome = watch(sketch.scenario);
    const std::vector<CallRecord>& calls = outcome.tally.calls;
    EXPECT_EQ(calls.at(0).alighted, 52);
    EXPECT_EQ(calls.at(0).boarded, 0);
    EXPECT_NEAR(calls.at(1).departed.value_or(0.0), 160.0, 0.06);
    EXPECT_NEAR(calls.at(1).boarded, 24, 3);
    EXPECT_EQ(outcome.ending, Ending::Stalled);
    EXPECT_EQ(std::ssize(outcome.last.people), calls.at(1).leftBehind);
    EXPECT_EQ(calls.at(1).boarded + calls.at(1).leftBehind, 60);
}

TEST_P(CrowdTrains, AnOverfullPlatformWithPillarsStillClears) {
    Sketch sketch = station(240, GetParam());
    sketch.scenario.berths[0].shape = box(0.0, 0.0, 20.0, 6.0);
    for (const double x : {2.5, 8.2, 13.5}) {
        sketch.obstacle(box(x - 0.4, 2.0, x + 0.4, 2.8));
    }
    for (const double arrival : {100.0, 160.0, 220.0}) {
        sketch.train(
            {.arrival = arrival, .leastDwell = 30.0, .mostDwell = 90.0, .capacity = 120, .aboard = 40, .alighting = 40},
            4);
    }
    const Outcome outcome = watch(sketch.scenario);
    EXPECT_TRUE(outcome.isClean());
    EXPECT_EQ(outcome.tally.arrived, 360);
}

} // namespace
} // namespace yardwright::crowd
