#include "tests/support/crowd_trials.h"
#include "tests/support/expect.h"

#include <gmock/gmock.h>

#include <numeric>

namespace yardwright::crowd {
namespace {

class MeasuredCrowds : public testing::Test {
protected:
    void SetUp() override {
        data = crowdData().value_or("");
        if (data.empty()) {
            GTEST_SKIP() << "YARDWRIGHT_DATA is not set";
        }
    }

    std::filesystem::path data;
};

TEST_F(MeasuredCrowds, NormalMatchesTheNineCorridorSpeeds) {
    const auto rows = numbersIn(data / "corridor_180/fundamental_diagram.csv");
    ASSERT_EQ(rows.size(), 9);
    for (const std::vector<double>& row : rows) {
        EXPECT_NEAR(corridorSpeed(parametersOf(Pace::Normal), row[2], 1), row[3], 0.15) << row[2] << " people/m²";
    }
}

TEST_F(MeasuredCrowds, UrgentMatchesBothBottlenecks) {
    // Runs of 75 people scatter, as repeats of the experiment would, so the narrow gate is judged by a mean.
    constexpr int seeds = 8;
    double flow = 0.0;
    double last = 0.0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const std::vector<double> times = narrowGateTimes(parametersOf(Pace::Urgent), data, seed);
        ASSERT_EQ(times.size(), 75);
        flow += flowOf(times) / seeds;
        last += times.back() / seeds;
    }
    EXPECT_NEAR(flow, 1.16, 0.116);
    EXPECT_NEAR(last, 65.0, 6.5);
    EXPECT_NEAR(flowOf(wideOpeningTimes(parametersOf(Pace::Urgent), data, 1)), 7.17, 0.717);
}

TEST(ImoProfile, KeepsToItsDoorFlow) {
    for (int seed = 1; seed <= 3; ++seed) {
        EXPECT_THAT(flowOf(imoDoorTimes(parametersOf(Pace::Imo), seed)),
                    testing::AllOf(testing::Ge(1.1), testing::Le(1.33)));
    }
}

void expectCleanUnderBothModels(Scenario scenario, int people) {
    for (const WalkingModel model : {WalkingModel::Headway, WalkingModel::Platform}) {
        scenario.settings.model = model;
        const Outcome outcome = watch(scenario);
        EXPECT_EQ(outcome.tally.arrived, people);
        EXPECT_EQ(outcome.wallCrossings, 0);
    }
}

TEST(CrowdNeverLocks, InCounterFlow) {
    expectCleanUnderBothModels(counterFlow(50.0, 2.0, 200), 200);
}

TEST(CrowdNeverLocks, AtAGapOfHalfAMetre) {
    expectCleanUnderBothModels(narrowGap(200, false), 200);
}

TEST(CrowdNeverLocks, AtSuchAGapFromBothSides) {
    expectCleanUnderBothModels(narrowGap(200, true), 200);
}

TEST_F(MeasuredCrowds, EveryoneLeavesEachRealFloor) {
    int floors = 0;
    for (const auto& file : std::filesystem::directory_iterator(data / "floors")) {
        SCOPED_TRACE(file.path());
        expectCleanUnderBothModels(realFloor(file.path(), 200), 200);
        ++floors;
    }
    EXPECT_GE(floors, 4);
}

TEST(PlatformModel, SortsCounterFlowIntoLanesByItsHeadingRule) {
    EXPECT_GT(laneOrderOf({}, 1), 0.85);
    EXPECT_LT(laneOrderOf({.headingAngle = 0.0}, 1), 0.4);
}

TEST(PlatformExample, AllFiveHundredQueueAndBoardUnderBothModels) {
    Scenario scenario = exampleScenario("platform-500");
    EXPECT_EQ(scenario.settings.model, WalkingModel::Platform);
    const Berth& berth = scenario.berths.at(0);
    const Call& call = berth.calls.at(0);
    ASSERT_EQ(call.doors.size(), 24);
    for (const WalkingModel model : {WalkingModel::Platform, WalkingModel::Headway}) {
        scenario.settings.model = model;
        Frame waiting;
        const Outcome outcome = watch(scenario, [&](const Frame& before, const Frame&) {
            if (std::abs(before.time - (call.arrival - 1.0)) < 0.01) {
                waiting = before;
            }
        });
        EXPECT_EQ(std::ranges::count_if(waiting.people,
                                        [&](const Person& person) {
                                            return person.activity == Activity::Queueing && person.speed == 0.0F &&
                                                   contains(berth.shape, person.position.head<2>());
                                        }),
                  500);
        EXPECT_TRUE(outcome.isClean());
        EXPECT_EQ(outcome.countTo(call.train), 500);
        EXPECT_EQ(outcome.tally.arrived, 500 + call.alighting);
    }
}

} // namespace
} // namespace yardwright::crowd
