#include "core/base/threads.h"
#include "tests/support/crowd_trials.h"
#include "tests/support/expect.h"

#include <gmock/gmock.h>

namespace yardwright::crowd {
namespace {

Frame frameAfter(Simulation simulation, int steps) {
    for (int step = 0; step < steps; ++step) {
        simulation.step();
    }
    return simulation.frame();
}

Sketch room(double side) {
    Sketch sketch;
    sketch.floor(box(0.0, 0.0, side, side));
    sketch.exit(box(side - 1.0, 0.0, side, side));
    return sketch;
}

double closestPairOf(const Frame& frame) {
    double least = 10.0;
    for (auto first = frame.people.begin(); first != frame.people.end(); ++first) {
        for (auto second = first + 1; second != frame.people.end(); ++second) {
            least = std::min(least, (first->position - second->position).norm());
        }
    }
    return least;
}

TEST(CrowdSimulation, GivesTheSameBitsOnAnyThreadsAndWithoutVectors) {
    Scenario scenario = exampleScenario("platform-500");
    scenario.sources[0].rate = 100.0;
    scenario.sources[0].shape = scenario.floors.back().shape;
    scenario.berths[0].calls[0].arrival = 5.0;
    for (const WalkingModel model : {WalkingModel::Headway, WalkingModel::Platform}) {
        scenario.settings.model = model;
        const auto frameWith = [&](int threads, bool vectors, int seed) {
            Frame frame;
            withThreads(threads,
                        [&] { frame = frameAfter(Simulation(must(prepareSite(scenario)), seed, vectors), 300); });
            return frame;
        };
        const Frame tuned = frameWith(2, true, 7);
        ASSERT_GT(tuned.people.size(), 1200);
        EXPECT_TRUE(tuned == frameWith(1, true, 7));
        EXPECT_TRUE(tuned == frameWith(1, false, 7));
        EXPECT_FALSE(tuned == frameWith(2, true, 8));
    }
}

TEST(CrowdSimulation, ACopyGoesOnAsTheOriginalDoes) {
    auto original = std::make_optional(must(Simulation::start(exampleScenario("platform-500"))));
    while (original->time() < 90.0) {
        original->step();
    }
    const Simulation copy = *original;
    for (int step = 0; step < 2500; ++step) {
        original->step();
    }
    const Frame expected = original->frame();
    original.reset();
    EXPECT_TRUE(frameAfter(copy, 2500) == expected);
}

TEST(CrowdSimulation, KeepsNothingOfThoseWhoHaveArrived) {
    Sketch sketch = room(10.0);
    sketch.add(Source{.shape = box(0.0, 0.0, 2.0, 10.0), .release = Release::Steady, .rate = 3.0, .end = 1000.0});
    Simulation simulation = must(Simulation::start(sketch.scenario));
    std::size_t early = 0;
    while (simulation.time() < 900.0) {
        simulation.step();
        early = simulation.time() < 100.0 ? simulation.copySize() : early;
    }
    EXPECT_GT(simulation.tally().arrived, 2600);
    EXPECT_LT(simulation.copySize(), early * 3 / 2);
}

TEST(CrowdSimulation, EndsAtOnceWithNobodyAndOnTimeOtherwise) {
    EXPECT_EQ(must(Simulation::start({})).ending(), Ending::AllArrived);
    Sketch sketch = room(50.0);
    sketch.people(5, box(0.0, 0.0, 5.0, 5.0));
    sketch.scenario.settings.until = 3.0;
    const Outcome outcome = watch(sketch.scenario);
    EXPECT_EQ(outcome.ending, Ending::TimeUp);
    EXPECT_NEAR(outcome.last.time, 3.0, 1e-9);
    EXPECT_EQ(outcome.last.people.size(), 5);
}

TEST(CrowdSimulation, SeparatesPeopleWhoStartOnOnePoint) {
    Sketch sketch = room(30.0);
    sketch.peopleAt(std::vector<Vec2>(12, Vec2(5.0, 5.0)), sketch.add(Group{.leastDelay = 60.0, .mostDelay = 60.0}));
    const Frame frame = frameAfter(must(Simulation::start(sketch.scenario)), 40);
    ASSERT_EQ(frame.people.size(), 12);
    EXPECT_GT(closestPairOf(frame), 0.35);
}

TEST(CrowdSimulation, KeepsOverlapToMillimetresInAJam) {
    double least = 1.0;
    watch(narrowGap(60, false), [&least](const Frame&, const Frame& frame) {
        least = std::fmod(frame.time, 1.0) < 0.05 ? std::min(least, closestPairOf(frame)) : least;
    });
    EXPECT_GT(least, 0.36 - 0.01);
}

TEST(CrowdSources, GiveSteadyAndRandomRates) {
    Sketch sketch = room(10.0);
    const Polygon shape = box(0.0, 0.0, 3.0, 10.0);
    const Id steady =
        sketch.add(Source{.shape = shape, .release = Release::Steady, .rate = 0.1, .start = 5.0, .end = 35.0});
    sketch.add(Source{.shape = shape, .release = Release::Random, .rate = 2.0, .start = 50.0, .end = 550.0});
    std::vector<double> even;
    std::vector<double> random;
    for (const Journey& journey : watch(sketch.scenario).journeys) {
        (journey.origin == steady ? even : random).push_back(journey.appeared);
    }
    EXPECT_THAT(even, testing::Pointwise(testing::DoubleNear(1e-6), {5.0, 15.0, 25.0}));
    EXPECT_NEAR(static_cast<double>(random.size()), 1000.0, 100.0);
    std::ranges::sort(random);
    int longGaps = 0;
    for (std::size_t next = 1; next < random.size(); ++next) {
        longGaps += random[next] - random[next - 1] > 0.525 ? 1 : 0;
    }
    EXPECT_NEAR(longGaps / static_cast<double>(random.size()), std::exp(-2.0 * 0.525), 0.05);
}

TEST(CrowdSources, KeepPeopleOutsideUntilThereIsRoom) {
    Sketch sketch = room(10.0);
    sketch.add(Source{.shape = box(1.0, 1.0, 1.1, 1.1), .release = Release::Steady, .rate = 20.0, .end = 2.0});
    Simulation simulation = must(Simulation::start(sketch.scenario));
    while (simulation.time() < 2.0) {
        simulation.step();
    }
    EXPECT_EQ(simulation.tally().people, 40);
    EXPECT_EQ(simulation.tally().outside + std::ssize(simulation.frame().people), 40);
    EXPECT_GT(simulation.tally().outside, 25);
    EXPECT_EQ(watch(sketch.scenario).tally.arrived, 40);
}

TEST(CrowdSources, DrawSpeedsFromTheGroupsDistribution) {
    Sketch sketch = room(40.0);
    sketch.people(1000, box(25.0, 0.0, 39.0, 40.0));
    Eigen::ArrayXd speeds(1000);
    for (const Journey& journey : watch(sketch.scenario).journeys) {
        speeds[journey.number - 1] = journey.freeSpeed;
    }
    EXPECT_NEAR(speeds.mean(), 1.34, 0.02);
    EXPECT_NEAR(std::sqrt((speeds - 1.34).square().mean()), 0.88 * 0.2, 0.012); // Cut at two deviations.
    EXPECT_LE((speeds - 1.34).abs().maxCoeff(), 0.4);
}

/// The first walks east from the origin; the second stands at a point, and the exit is 20 m off.
Sketch meeting(WalkingModel model, const Vec2& other) {
    Sketch sketch;
    sketch.scenario.settings.model = model;
    sketch.floor(box(-10.0, -10.0, 21.0, 10.0));
    sketch.exit(box(20.0, -10.0, 21.0, 10.0));
    sketch.peopleAt({{0.0, 0.0}});
    sketch.peopleAt({other}, sketch.add(Group{.leastDelay = 60.0, .mostDelay = 60.0}));
    return sketch;
}

Insight insightIn(const Sketch& sketch) {
    return must(Simulation::start(sketch.scenario)).insight(1).value_or(Insight());
}

TEST(CrowdInsight, GivesThePlatformModelsForcesAndCone) {
    const Vec2 other(0.8, 0.6);
    const Insight insight = insightIn(meeting(WalkingModel::Platform, other));
    EXPECT_THAT(insight.heeded, testing::ElementsAre(2));
    EXPECT_LT((insight.influences.at(0).vector - Vec2(4.5, 0.0)).norm(), 1e-4);
    EXPECT_LT((insight.influences.at(1).vector + 0.91125 * 0.8 * other).norm(), 1e-4);
    EXPECT_LT((insight.view.at(0) - Vec2(-0.72, 0.0)).norm(), 1e-4);
    EXPECT_NEAR(insight.route.back().x(), 20.0, 0.15);
    EXPECT_THAT(insightIn(meeting(WalkingModel::Platform, {1.6, 0.0})).heeded, testing::IsEmpty());
    EXPECT_THAT(insightIn(meeting(WalkingModel::Platform, {-0.6, 0.0})).heeded, testing::IsEmpty());
}

TEST(CrowdInsight, GivesTheHeadwayModelsRepulsionButNotThroughAWall) {
    Sketch sketch = meeting(WalkingModel::Headway, {0.0, 0.6});
    const Insight insight = insightIn(sketch);
    EXPECT_EQ(insight.goal, sketch.scenario.exits[0].id);
    EXPECT_LT((insight.influences.at(1).vector - Vec2(0.0, -8.0 * std::exp(-2.4))).norm(), 0.01);
    sketch.add(Wall{.line = {{-5.0, 0.3}, {5.0, 0.3}}, .thickness = 0.02});
    EXPECT_EQ(insightIn(sketch).influences.at(1).vector, Vec2::Zero());
    EXPECT_FALSE(must(Simulation::start(sketch.scenario)).insight(3));
}

} // namespace
} // namespace yardwright::crowd
