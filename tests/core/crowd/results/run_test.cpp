#include "core/base/threads.h"
#include "core/crowd/results/recording.h"
#include "core/drawing/crowd_charts.h"
#include "core/scene/crowd_scenario.h"
#include "tests/support/expect.h"
#include "tests/support/small_station.h"
#include "tests/support/yards.h"

#include <gmock/gmock.h>

namespace yardwright::crowd {
namespace {

using testing::HasSubstr;
using testing::SizeIs;

Scenario station() {
    return scenarioOf(withSmallStation(straightYard()));
}

TEST(CrowdRun, AccountsForEveryoneInAStation) {
    const Results results = must(runScenario(station()));
    EXPECT_EQ(results.ending, Ending::AllArrived);
    EXPECT_THAT(outcomeOf(results), HasSubstr("All 22 people arrived"));
    EXPECT_EQ(totalUpTo(results.arrivals, results.duration), 22.0);
    EXPECT_EQ(results.lines.at(0).forward - results.lines.at(0).backward, 12 - 10);
    EXPECT_GE(results.lines.at(0).forward, 12);
    EXPECT_EQ(results.exits.at(0).time.count, 12);
    EXPECT_EQ(results.platformWait.count, 10);
    EXPECT_EQ(results.queues.at(1).longest, 10);
    const CallResult& call = results.calls.at(0);
    EXPECT_EQ(call.record.boarded, 10);
    EXPECT_NEAR(call.dwell().value(), 20.0, 0.1);
    EXPECT_GT(call.clearingTime().value(), 0.0);
    EXPECT_THAT(results.maps, SizeIs(3));
    EXPECT_THAT(chartsOf(results), SizeIs(6));
}

TEST(CrowdRun, ReportsWhereThoseWhoDidNotArriveAre) {
    Scenario scenario = station();
    scenario.settings.until = 50.0;
    const Results results = must(runScenario(scenario));
    EXPECT_FALSE(results.egressTime());
    ASSERT_THAT(results.stranded, SizeIs(10));
    EXPECT_EQ(results.stranded[0].place, "Platforms");
    EXPECT_EQ(results.stranded[0].group, "Boarders");
    EXPECT_EQ(tablesOf(results).back().key, "stranded");
}

TEST(CrowdRun, StopsWhenAskedOrWhenAFrameCannotBeWritten) {
    const std::stop_source source;
    const Progress cancelling{source.get_token(), [&source](double) { source.request_stop(); }};
    EXPECT_EQ(errorOf(runStudy(station(), 5, {}, cancelling)), "cancelled");
    const RunOptions failing{.trajectory = [](const Frame&) -> Result<void> { return fail("the disk is full"); }};
    EXPECT_EQ(errorOf(runStudy(station(), 5, failing)), "the disk is full");
    EXPECT_THAT(errorOf(runStudy(station(), 0)), HasSubstr("from 1 to 1000"));
}

TEST(CrowdStudy, IsItsSingleRunsOnAnyNumberOfThreads) {
    const Study study = must(runStudy(station(), 4, {.seed = 7}));
    withThreads(1, [&study] { EXPECT_TRUE(must(runStudy(station(), 4, {.seed = 7})) == study); });
    EXPECT_TRUE(study.first == must(runScenario(station(), {.seed = 7})));
    EXPECT_EQ(study.runs[3].egressTime, must(runScenario(station(), {.seed = 10})).egressTime());
    const Spread& egress = study.spreads.at(2);
    EXPECT_EQ(egress.measure.key, "egress_time");
    EXPECT_EQ(egress.runs, 4);
    EXPECT_LT(egress.low, egress.high);
    EXPECT_EQ(chartsOf(study).at(0).chart.series.at(1).points.back().y(), 22.0);
}

TEST(Recording, PlaysTheRunBackWithinItsBytes) {
    constexpr std::size_t mostBytes = 200'000;
    Recording recording(mostBytes);
    std::vector<Frame> frames;
    const auto keep = [&frames](const Frame& frame) {
        frames.push_back(frame);
        return Result<void>();
    };
    const Results results = must(runScenario(station(), {.recording = &recording, .trajectory = keep}));
    EXPECT_LE(recording.bytes(), mostBytes);
    EXPECT_GT(recording.interval(), 0.3);
    EXPECT_EQ(recording.duration(), results.duration);
    EXPECT_EQ(recording.calls().at(0), results.calls.at(0).record);
    EXPECT_TRUE(recording.frameAt(-1.0) == frames.front());
    EXPECT_TRUE(recording.frameAt(1e9).people.empty());
    for (const std::size_t index : {133U, 71U, 72U}) {
        const Person& person = frames.at(index).people.at(2);
        EXPECT_LT((recording.frameAt(frames[index].time).people.at(2).position - person.position).norm(), 0.3);
        EXPECT_EQ(recording.insightAt(frames[index].time, person.number).value().person, person);
    }
    EXPECT_FALSE(recording.insightAt(5.0, 22));
}

} // namespace
} // namespace yardwright::crowd
