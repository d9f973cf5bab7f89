#include "core/base/random.h"
#include "core/crowd/results/service_level.h"
#include "core/crowd/results/study.h"
#include "core/crowd/results/thinned.h"

#include <gmock/gmock.h>

namespace yardwright::crowd {
namespace {

using testing::ElementsAre;

TEST(Bins, MergeRatherThanGrow) {
    Bins bins(1.0, 4);
    for (int second = 0; second < 10; ++second) {
        bins.add(second, second);
    }
    EXPECT_EQ(bins.sums(10.0), (Series{4.0, 10.0, {6.0, 22.0, 17.0}}));
    EXPECT_THAT(bins.means(10.0).values, ElementsAre(1.5, 5.5, 8.5));
    EXPECT_THAT(bins.peaks(10.0).values, ElementsAre(3.0, 7.0, 9.0));
    EXPECT_THAT(bins.sums(30.0).values, ElementsAre(28.0, 17.0, 0.0, 0.0));
    EXPECT_EQ(totalUpTo(bins.sums(10.0), 6.0), 17.0);
}

TEST(Bins, KeepWhatHappensAtTheVeryEnd) {
    Bins bins;
    bins.add(2.0);
    EXPECT_THAT(bins.sums(2.0).values, ElementsAre(0.0, 1.0));
    EXPECT_THAT(Bins().sums(0.0).values, ElementsAre(0.0));
}

TEST(Distribution, KeepsItsPercentilesWithinTheStatedBound) {
    Random random(3);
    Distribution distribution;
    std::vector<double> values;
    for (const std::size_t count : {1000U, 50'000U}) {
        while (values.size() < count) {
            distribution.add(values.emplace_back(600.0 * random.share() * random.share()));
        }
        for (const double share : {0.1, 0.5, 0.95, 1.0}) {
            EXPECT_NEAR(distribution.percentile(share), percentileOf(values, share), count == 1000 ? 0.0 : 0.3);
        }
    }
    EXPECT_EQ(Distribution().statistics(), Statistics());
}

TEST(Spread, InterpolatesPercentiles) {
    const Spread spread = spreadOf({}, {50.0, 10.0, 30.0, 20.0, 40.0});
    EXPECT_EQ(spread.mean, 30.0);
    EXPECT_DOUBLE_EQ(spread.deviation, std::sqrt(250.0));
    EXPECT_DOUBLE_EQ(spread.low, 12.0);
    EXPECT_DOUBLE_EQ(spread.high, 48.0);
    EXPECT_EQ(spreadOf({}, {7.0}).deviation, 0.0);
}

TEST(ServiceLevel, FollowsFruinsScales) {
    EXPECT_EQ(serviceLevelOf(1.0 / 3.24, AreaUse::Walkway), ServiceLevel::A);
    EXPECT_EQ(serviceLevelOf(1.0, AreaUse::Walkway), ServiceLevel::D);
    EXPECT_EQ(serviceLevelOf(1.0, AreaUse::Stairs), ServiceLevel::C);
    EXPECT_EQ(serviceLevelOf(1.0, AreaUse::Queue), ServiceLevel::B);
    EXPECT_EQ(serviceLevelOf(9.0, AreaUse::Queue), ServiceLevel::F);
}

TEST(Thinned, StaysWithinItsBytesAndKeepsBothEnds) {
    Thinned<int> kept(1000, true);
    for (std::int64_t steps = 0; steps <= 100'001; ++steps) {
        if (steps % kept.stride() == 0 || steps == 100'001) {
            kept.add({steps, static_cast<double>(steps), 10});
            ASSERT_LE(kept.bytes(), 1000U);
        }
    }
    EXPECT_GT(kept.entries().size(), 50U);
    EXPECT_EQ(kept.entries().front().steps, 0);
    EXPECT_EQ(kept.entries().back().steps, 100'001);
    EXPECT_EQ(kept.entries()[kept.indexAt(5000.0)].steps, 4096);
}

} // namespace
} // namespace yardwright::crowd
