#include "core/drawing/chart.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::ElementsAre;

Chart chartOf(bool logarithmic, std::vector<Vec2> points) {
    return {{"Spheres", "", logarithmic},
            {"Error", "mm", logarithmic},
            {"Tree, \"new\""},
            {"Worst"},
            {{0, 0, std::move(points)}}};
}

TEST(Chart, ALinearAxisTakesInZeroAndEndsOnRoundValues) {
    const AxisScale scale(chartOf(false, {{13.0, -3.0}, {87.0, 4.0}}), 0, 6);
    EXPECT_THAT(scale.ticks(), ElementsAre(0, 20, 40, 60, 80, 100));
    EXPECT_DOUBLE_EQ(scale.shareOf(25.0), 0.25);
}

TEST(Chart, ALogarithmicAxisLeavesOutWhatItCannotShow) {
    const AxisScale scale(chartOf(true, {{1.0, 5.0}, {1000.0, 2.0}, {1e9, 0.0}}), 0, 4);
    EXPECT_THAT(scale.ticks(), ElementsAre(1, 10, 100, 1000));
    EXPECT_NEAR(scale.shareOf(std::sqrt(1000.0)), 0.5, 1e-12);
}

TEST(Chart, EveryRangeHasTicksAndHoldsItsPoints) {
    for (const bool logarithmic : {false, true}) {
        for (const double low : {3e-9, 0.7, 64.0, 5e11}) {
            for (const double ratio : {1.0, 1.01, 9.0, 400.0, 1e12}) {
                const AxisScale scale(chartOf(logarithmic, {{low, 1.0}, {low * ratio, 1.0}}), 0, 3);
                EXPECT_THAT(scale.ticks().size(), testing::AllOf(testing::Ge(1), testing::Le(4)))
                    << low << " " << ratio;
                EXPECT_GE(scale.shareOf(low), 0.0);
                EXPECT_LE(scale.shareOf(low * ratio), 1.0);
            }
        }
    }
}

TEST(Chart, CsvHasUnitsAndQuotesNames) {
    EXPECT_EQ(csvOf(chartOf(true, {{8.0, 0.25}})),
              "Series,Measure,Spheres,Error (mm)\n\"Tree, \"\"new\"\"\",Worst,8,0.25\n");
}

} // namespace
} // namespace yardwright
