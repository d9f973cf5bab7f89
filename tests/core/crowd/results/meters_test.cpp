// Frames are made by hand here, so each figure has a known answer.
#include "core/crowd/results/observer.h"
#include "core/drawing/crowd_charts.h"

#include <gmock/gmock.h>

namespace yardwright::crowd {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

constexpr Id ground{1};
constexpr Id upstairs{2};

Polygon box(double west, double south, double east, double north) {
    return rectangleOf({Vec2(west, south), Vec2(east, north)});
}

Scenario hall() {
    return {.storeys = {{ground, "Ground", 2.0}, {upstairs, "Upstairs", 6.0}},
            .floors = {{Id{3}, "Hall", ground, box(-10.0, -10.0, 10.0, 10.0)}}};
}

Person personAt(std::uint32_t number, double x, double y, Id place = ground) {
    return {.number = number, .place = place, .position = {x, y, 0.0}, .speed = 1.0F};
}

Results measured(const Scenario& scenario, double seconds, const std::function<std::vector<Person>(double)>& peopleAt) {
    Observer observer(scenario, true);
    Frame frame;
    for (std::int64_t steps = 0; frame.time < seconds - 1e-6; ++steps) {
        frame.time = static_cast<double>(steps) * scenario.settings.step;
        frame.people = peopleAt(frame.time);
        observer.add(steps, {}, {}, frame);
    }
    return observer.results({}, frame);
}

/// Eleven people walk east at 1 m/s, half a metre apart, and are gone on reaching x = 0.
std::vector<Person> singleFile(double time) {
    std::vector<Person> people;
    for (std::uint32_t number = 1; number <= 11; ++number) {
        if (const double x = time - 0.5 * number - 0.01; x < 0.0) {
            people.push_back(personAt(number, x, 0.0));
        }
    }
    return people;
}

Results singleFileResults() {
    Scenario scenario = hall();
    scenario.countingLines = {{Id{4}, "=Before", ground, {-0.4, 1.0}, {-0.4, -1.0}},
                              {Id{5}, "At the exit", ground, {0.0, -1.0}, {0.0, 1.0}},
                              {Id{6}, "Aside", ground, {-0.4, 0.1}, {-0.4, 1.0}},
                              {Id{7}, "Aside", upstairs, {-0.4, -1.0}, {-0.4, 1.0}}};
    return measured(scenario, 10.0, singleFile);
}

TEST(CountingLines, CountEachWayAndGiveTheFlow) {
    const std::vector<LineResult> lines = singleFileResults().lines;
    EXPECT_EQ(lines[0].forward, 11);
    EXPECT_NEAR(lines[0].flow.value(), 2.0, 1e-6);
    EXPECT_EQ(lines[1].backward, 11) << "those who leave in the step that crosses it count too";
    EXPECT_EQ(lines[2].forward + lines[2].backward + lines[3].forward + lines[3].backward, 0);
    EXPECT_FALSE(lines[2].flow);
}

TEST(CountingLines, CountSomeoneWhoIsJostledOnce) {
    Scenario scenario = hall();
    scenario.countingLines = {{Id{4}, "Door", ground, {0.0, 1.0}, {0.0, -1.0}}};
    const LineResult line = measured(scenario, 20.0, [](double time) {
                                return std::vector{personAt(1, time < 10.0 ? -0.05 * std::cos(5.0 * time) : 0.1, 0.0),
                                                   personAt(2, 1.0 - std::abs(time - 5.0), 0.5)};
                            }).lines[0];
    EXPECT_EQ(line.forward, 2);
    EXPECT_EQ(line.backward, 1);
}

TEST(CountingAreas, DivideByTheFloorThatTheyCover) {
    Scenario scenario = hall();
    scenario.obstacles = {{Id{4}, "Pillar", ground, box(9.0, 0.0, 10.0, 1.0)}};
    scenario.countingAreas = {{Id{5}, "Corner", ground, box(8.0, 0.0, 14.0, 2.0)}};
    const AreaResult area = measured(scenario, 20.0, [](double time) {
                                const double x = time < 9.99 ? 8.5 : 0.0;
                                return std::vector{personAt(1, x, 0.5), personAt(2, x, 1.0), personAt(3, x, 1.5),
                                                   personAt(4, x, 1.5, upstairs)};
                            }).areas[0];
    EXPECT_NEAR(area.walkableArea, 3.0, 1e-6);
    EXPECT_NEAR(area.meanDensity, 1.0, 1e-6);
    EXPECT_EQ(area.meanSpeed, 1.0);
    EXPECT_THAT(area.secondsAt, ElementsAre(0.0, 0.0, 0.0, 10.0, 0.0, 0.0));
}

TEST(Queues, AreMeasuredAtGatesAndAtEachDoor) {
    Scenario scenario = hall();
    scenario.gates = {{.id = Id{4}, .name = "Gate", .storey = ground}};
    scenario.berths = {{Id{5}, "Platform", ground, box(0.0, 0.0, 9.0, 4.0), {{.doors = {{{1.0, 0.0}}, {{6.0, 0.0}}}}}}};
    scenario.groups = {{.id = Id{6}, .platform = Id{5}}};
    std::vector people{personAt(1, 0.5, 1.0), personAt(2, 1.5, 1.0), personAt(3, 5.5, 1.0), personAt(4, -5.0, 0.0)};
    for (Person& person : people) {
        person.group = Id{6};
        person.activity = person.number < 4 ? Activity::Queueing : Activity::Walking;
    }
    people.back().gate = Id{4};
    const std::vector<QueueResult> queues = measured(scenario, 9.5, [&](double) { return people; }).queues;
    EXPECT_EQ(queues[0].longest, 1);
    EXPECT_EQ(queues[1].longest, 3);
    EXPECT_EQ(queues[1].longestAtOneDoor, 2);
    EXPECT_EQ(queues[1].personSeconds, 30.0);
}

TEST(DensityMaps, AreEvenUpToAWallAndDoNotReachThroughIt) {
    Scenario scenario = hall();
    scenario.walls = {{Id{4}, "Wall", ground, {{0.1, -10.0}, {0.1, 10.0}}}};
    Frame frame;
    for (int i = 0; i < 20 * 40; ++i) {
        const int row = i / 20;
        frame.people.push_back(personAt(i + 1, -0.25 - 0.5 * (i % 20), -9.75 + 0.5 * row));
    }
    DensityMeter meter(scenario);
    const std::vector<DensityMap> maps = meter.mapsOf(frame);
    ASSERT_THAT(maps, SizeIs(1));
    EXPECT_THAT(maps[0].cells, SizeIs(800));
    EXPECT_EQ(maps[0].cells.front().centre, Vec3(-9.75, -9.75, 2.0));
    for (const DensityCell& cell : maps[0].cells) {
        ASSERT_NEAR(cell.mean, 4.0, 1e-4) << cell.centre.transpose();
    }

    meter.add({0.0, {personAt(1, -5.2, 0.2)}});
    meter.add({1.0, {}});
    meter.add({2.0, {personAt(1, -5.2, 0.2), personAt(2, -5.2, 0.3), personAt(3, -5.3, 0.3)}});
    const std::vector<DensityCell> cells = meter.maps().at(0).cells;
    ASSERT_THAT(cells, SizeIs(25));
    EXPECT_FLOAT_EQ(cells[12].mean, 2.0F / 6.25F);
    EXPECT_FLOAT_EQ(cells[12].peak, 3.0F / 6.25F);
}

TEST(DensityMaps, ClimbWithAStair) {
    Scenario scenario = hall();
    scenario.stairs = {{Id{4}, "Stair", ground, upstairs, {0.0, 0.0}, {8.0, 0.0}}};
    const DensityMap map = DensityMeter(scenario).mapsOf({0.0, {personAt(1, 4.1, 0.1, Id{4})}}).at(0);
    EXPECT_EQ(map.use, AreaUse::Stairs);
    EXPECT_THAT(map.cells, SizeIs(20));
    EXPECT_EQ(map.cells.front().centre, Vec3(3.25, -0.75, 2.0 + 3.25 / 2.0));
}

TEST(CrowdCharts, ShowWhatWasMeasuredAndKeepNamesAsText) {
    const std::vector<TitledChart> charts = chartsOf(singleFileResults());
    ASSERT_THAT(charts, SizeIs(3));
    EXPECT_EQ(charts[0].key, "egress");
    const Chart& flow = charts[2].chart;
    EXPECT_THAT(flow.series[0].points, ElementsAre(Vec2(2.5, 2.0), Vec2(7.5, 0.2)));
    EXPECT_THAT(csvOf(flow), HasSubstr("\"'=Before\",Forward,2.5,2\n"));
}

TEST(CrowdTables, CompareVariantsByNameAndCarryTheCaveat) {
    const Results first = singleFileResults();
    Results second = first;
    second.settings.model = WalkingModel::Platform;
    second.lines[0].forward = 14;
    second.lines.pop_back();
    const TextTable table = tableOf(first, second, {"Now", "Wider"});
    EXPECT_THAT(table.rows, testing::Contains(ElementsAre("=Before: Crossed forward", "11", "14", "+3")));
    EXPECT_THAT(table.rows, testing::Contains(ElementsAre("Aside (2): Crossed forward", "0", "–", "–")));
    EXPECT_THAT(table.note, HasSubstr("no capacities"));
    EXPECT_EQ(tablesOf(second).back().note, table.note);
    EXPECT_THAT(chartsOf(first, second, {"Now", "Wider"})[0].chart.subjects, ElementsAre("Now", "Wider"));
    EXPECT_THAT(tableOf(first.settings).rows, testing::Contains(ElementsAre("Profile", "Normal")));
}

} // namespace
} // namespace yardwright::crowd
