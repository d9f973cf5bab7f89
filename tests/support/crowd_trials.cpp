#include "tests/support/crowd_trials.h"

#include "core/base/resources.h"
#include "core/io/scene_file.h"
#include "core/scene/crowd_scenario.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"

#include <charconv>
#include <limits>
#include <sstream>

namespace yardwright::crowd {
namespace {

Sketch sketchWith(const HeadwayParameters& parameters, int seed) {
    Sketch sketch;
    sketch.scenario.settings.headway = parameters;
    sketch.scenario.settings.seed = seed;
    return sketch;
}

void addFloors(Sketch& sketch, const std::filesystem::path& wkt) {
    for (Polygon& polygon : must(polygonsOfWkt(contentsOf(wkt)))) {
        sketch.floor(std::move(polygon));
    }
}

std::vector<double> timesOver(const Scenario& scenario, const Segment& line) {
    std::vector<double> times;
    if (!watch(scenario, crossingsOf(line, times)).isClean()) {
        throw std::runtime_error("not everyone arrived, or someone crossed a wall");
    }
    return times;
}

double orderIn(const Frame& frame, const Interval& stretch) {
    constexpr double halfLane = 0.3;
    double sum = 0.0;
    int count = 0;
    for (const Person& person : frame.people) {
        double lead = 0.0;
        double all = 0.0;
        for (const Person& other : frame.people) {
            if (stretch.contains(other.position.x()) && std::abs(other.position.y() - person.position.y()) < halfLane) {
                lead += other.group == person.group ? 1.0 : -1.0;
                all += 1.0;
            }
        }
        if (stretch.contains(person.position.x())) {
            sum += lead * lead / (all * all);
            ++count;
        }
    }
    return sum / count;
}

} // namespace

Scenario exampleScenario(std::string_view path) {
    for (const Resource& resource : resources()) {
        if (resource.path.starts_with(fmt::format("examples/{}", path))) {
            return scenarioOf(must(parseScene(resource.text, std::string(resource.path))));
        }
    }
    throw std::runtime_error("there is no such example");
}

std::optional<std::filesystem::path> crowdData() {
    const char* data = std::getenv("YARDWRIGHT_DATA");
    return data == nullptr ? std::nullopt : std::optional(std::filesystem::path(data) / "crowd");
}

std::vector<std::vector<double>> numbersIn(const std::filesystem::path& table) {
    std::vector<std::vector<double>> rows;
    std::istringstream lines(contentsOf(table));
    for (std::string line; std::getline(lines, line);) {
        const char separator = line.find(';') == std::string::npos ? ',' : ';';
        std::vector<double> row;
        std::istringstream fields(line);
        for (std::string field; std::getline(fields, field, separator);) {
            std::ranges::replace(field, ',', '.');
            std::from_chars(field.data(), field.data() + field.size(),
                            row.emplace_back(std::numeric_limits<double>::quiet_NaN()));
        }
        if (row.size() > 1 && !std::isnan(row[1])) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

double corridorSpeed(const HeadwayParameters& parameters, double density, int seed) {
    constexpr double filled = 300.0;
    constexpr double width = 1.8;
    constexpr Interval times{20.0, 50.0};
    // Nothing travels faster than 1.8 m/s forwards or 1 m/s back, so these people never learn that the crowd has ends.
    constexpr Interval starts{90.0, filled - 100.0};
    Sketch sketch = sketchWith(parameters, seed);
    sketch.floor(box(0.0, 0.0, filled + 100.0, width));
    sketch.exit(box(filled + 99.0, 0.0, filled + 100.0, width));
    sketch.people(static_cast<int>(std::lround(density * filled * width)), box(0.0, 0.0, filled, width));
    Simulation simulation = must(Simulation::start(sketch.scenario));
    const auto frameAt = [&](double time) {
        while (simulation.time() < time - 1e-6) {
            simulation.step();
        }
        return simulation.frame();
    };
    const Frame first = frameAt(times.from);
    double way = 0.0;
    int people = 0;
    forMoves(first, frameAt(times.to), [&](const Person& from, const Person& to) {
        if (starts.contains(from.position.x())) {
            way += to.position.x() - from.position.x();
            ++people;
        }
    });
    return way / people / times.length();
}

std::vector<double> narrowGateTimes(const HeadwayParameters& parameters, const std::filesystem::path& data, int seed) {
    Sketch sketch = sketchWith(parameters, seed);
    addFloors(sketch, data / "bottleneck_050/geometry.wkt");
    sketch.exit(box(-0.7, -2.0, 0.7, -1.6));
    std::vector<Vec2> points;
    for (const std::vector<double>& row : numbersIn(data / "bottleneck_050/start_positions.csv")) {
        points.emplace_back(row.at(2), row.at(3));
    }
    // The people were told to use the gate, so the open back of the holding area is shut.
    sketch.add(Wall{.line = {{-3.0, 6.8}, {3.0, 6.8}}, .thickness = 0.3});
    sketch.peopleAt(std::move(points));
    return timesOver(sketch.scenario, {{-1.0, 0.0}, {1.0, 0.0}});
}

std::vector<double> wideOpeningTimes(const HeadwayParameters& parameters, const std::filesystem::path& data, int seed) {
    constexpr int people = 348;
    constexpr double density = 3.0;
    Sketch sketch = sketchWith(parameters, seed);
    addFloors(sketch, data / "bottleneck_300/geometry.wkt");
    sketch.floor(box(-2.25, -22.0, 4.0, -8.0));
    sketch.exit(box(-2.25, 5.0, 4.0, 6.25));
    sketch.people(people, box(-2.25, -22.0, 4.0, -22.0 + people / density / 6.25));
    return timesOver(sketch.scenario, {{-1.0, 0.0}, {3.0, 0.0}});
}

std::vector<double> imoDoorTimes(const HeadwayParameters& parameters, int seed) {
    Sketch sketch = sketchWith(parameters, seed);
    sketch.floor(box(0.0, 0.0, 8.0, 5.0));
    sketch.floor(box(8.0, 2.0, 9.5, 3.0));
    sketch.exit(box(9.0, 2.0, 9.5, 3.0));
    sketch.people(100, box(0.0, 0.0, 8.0, 5.0));
    return timesOver(sketch.scenario, {{8.1, 2.0}, {8.1, 3.0}});
}

Scenario counterFlow(double length, double width, int people) {
    Sketch sketch;
    sketch.floor(box(0.0, 0.0, length, width));
    const Id west = sketch.exit(box(0.0, 0.0, 0.5, width));
    const Id east = sketch.exit(box(length - 0.5, 0.0, length, width));
    sketch.people(people / 2, box(0.5, 0.0, 0.45 * length, width), sketch.add(Group{.exits = {east}}));
    sketch.people(people / 2, box(0.55 * length, 0.0, length - 0.5, width), sketch.add(Group{.exits = {west}}));
    return sketch.scenario;
}

Scenario narrowGap(int people, bool bothWays) {
    Sketch sketch;
    sketch.floor(box(-12.0, -5.0, 12.0, 5.0));
    sketch.obstacle(box(-0.5, -5.0, 0.5, -0.25));
    sketch.obstacle(box(-0.5, 0.25, 0.5, 5.0));
    const Id west = sketch.exit(box(-12.0, -5.0, -11.5, 5.0));
    const Id east = sketch.exit(box(11.5, -5.0, 12.0, 5.0));
    sketch.people(bothWays ? people / 2 : people, box(-11.0, -5.0, -1.0, 5.0), sketch.add(Group{.exits = {east}}));
    sketch.people(bothWays ? people / 2 : 0, box(1.0, -5.0, 11.0, 5.0), sketch.add(Group{.exits = {west}}));
    return sketch.scenario;
}

Scenario realFloor(const std::filesystem::path& wkt, int people) {
    Sketch sketch;
    addFloors(sketch, wkt);
    const Polygon largest = std::ranges::max(must(walkableOf(sketch.scenario, sketch.scenario.storeys.front().id)), {},
                                             [](const Polygon& part) { return areaOf(part); });
    const Vec2 middle = pointInside(largest);
    sketch.exit(box(middle.x() - 1.0, middle.y() - 1.0, middle.x() + 1.0, middle.y() + 1.0));
    sketch.people(people, {largest.outline});
    return sketch.scenario;
}

double laneOrderOf(const PlatformParameters& parameters, int seed) {
    constexpr Interval times{60.0, 120.0};
    Scenario scenario = counterFlow(50.0, 10.0, 0);
    scenario.settings = {.model = WalkingModel::Platform, .seed = seed, .platform = parameters};
    for (Source& source : scenario.sources) {
        const double x = &source == scenario.sources.data() ? 0.5 : 45.5;
        source.shape = box(x, 0.0, x + 4.0, 10.0);
        source.release = Release::Steady;
        source.rate = 6.5;
        source.end = times.to;
    }
    Simulation simulation = must(Simulation::start(scenario));
    double sum = 0.0;
    for (int second = 1; second <= times.length(); ++second) {
        while (simulation.time() < times.from + second) {
            simulation.step();
        }
        sum += orderIn(simulation.frame(), {20.0, 30.0});
    }
    return sum / times.length();
}

} // namespace yardwright::crowd
