#include "tests/support/crowd_watch.h"

#include "tests/support/expect.h"

#include <map>
#include <set>
#include <unordered_map>

namespace yardwright::crowd {
namespace {

/// The edges of one storey's floor, filed by the squares of two metres that they come near.
class FloorEdges {
public:
    explicit FloorEdges(const Region& region) : region_(region) {
        for (const Polygon& polygon : region) {
            for (const Segment& edge : edgesOf(polygon)) {
                add(edge);
            }
        }
    }

    /// For a way of under a metre.
    [[nodiscard]] bool isMetBy(const Segment& way) const {
        const auto found = squares_.find(keyOf(way.from));
        return found != squares_.end() && std::ranges::any_of(found->second, [&](const Segment& edge) {
                   return contactOf(edge, way) != Contact::None;
               });
    }

    /// A stair's end is the floor's edge, so a millimetre beyond that counts.
    [[nodiscard]] bool holds(const Vec2& point) const {
        const Vec2 reach(0.001, 0.001);
        return isMetBy({point - reach, point + reach}) ||
               isMetBy({point + Vec2(-0.001, 0.001), point + Vec2(0.001, -0.001)}) ||
               std::ranges::any_of(region_, [&](const Polygon& part) { return contains(part, point); });
    }

private:
    static std::int64_t keyOf(const Vec2& point) {
        return std::llround(point.x() / 2.0) * 1'000'003 + std::llround(point.y() / 2.0);
    }

    void add(const Segment& edge) {
        std::set<std::int64_t> keys;
        const int pieces = 1 + static_cast<int>((edge.to - edge.from).norm() * 2.0);
        for (int piece = 0; piece <= pieces; ++piece) {
            for (const double x : {-1.25, 0.0, 1.25}) {
                for (const double y : {-1.25, 0.0, 1.25}) {
                    keys.insert(keyOf(edge.from + (edge.to - edge.from) * piece / pieces + Vec2(x, y)));
                }
            }
        }
        for (const std::int64_t key : keys) {
            squares_[key].push_back(edge);
        }
    }

    Region region_;
    std::unordered_map<std::int64_t, std::vector<Segment>> squares_;
};

bool isOnStair(const Stair& stair, const Vec2& point) {
    const Vec2 along = (stair.head - stair.foot).normalized();
    return contains(stripAlong({stair.foot - 0.001 * along, stair.head + 0.001 * along}, stair.width), point);
}

} // namespace

int Outcome::countTo(Id destination) const {
    return static_cast<int>(std::ranges::count(journeys, destination, &Journey::destination));
}

double Outcome::lastArrivalOf(Id group) const {
    double time = 0.0;
    for (const Journey& journey : journeys) {
        time = journey.group == group ? std::max(time, journey.arrived) : time;
    }
    return time;
}

Outcome watch(const std::shared_ptr<const Site>& site, int seed, const StepWatcher& watcher) {
    Simulation simulation(site, seed);
    const Scenario& scenario = simulation.scenario();
    std::map<Id, FloorEdges> floors;
    for (const Storey& storey : scenario.storeys) {
        floors.emplace(storey.id, must(walkableOf(scenario, storey.id)));
    }
    const auto staysInside = [&](const Person& from, const Person& to) {
        const Segment way{from.position.head<2>(), to.position.head<2>()};
        const auto floor = floors.find(to.place);
        if (floor == floors.end()) {
            return isOnStair(*std::ranges::find(scenario.stairs, to.place, &Stair::id), way.to);
        }
        const auto endsThere = [&](const Stair& stair) {
            return isOnStair(stair, way.from) || isOnStair(stair, way.to);
        };
        if (from.place != to.place || std::ranges::any_of(scenario.stairs, endsThere)) {
            return floor->second.holds(way.to);
        }
        return (way.to - way.from).norm() < 1.0 && !floor->second.isMetBy(way);
    };

    Outcome outcome{.last = simulation.frame()};
    while (simulation.ending() == Ending::NotYet) {
        simulation.step();
        Frame frame = simulation.frame();
        forMoves(outcome.last, frame,
                 [&](const Person& from, const Person& to) { outcome.wallCrossings += staysInside(from, to) ? 0 : 1; });
        if (watcher) {
            watcher(outcome.last, frame);
        }
        outcome.last = std::move(frame);
        outcome.journeys.insert(outcome.journeys.end(), simulation.arrivals().begin(), simulation.arrivals().end());
    }
    outcome.ending = simulation.ending();
    outcome.tally = simulation.tally();
    return outcome;
}

Outcome watch(const Scenario& scenario, const StepWatcher& watcher) {
    return watch(must(prepareSite(scenario)), scenario.settings.seed, watcher);
}

void forMoves(const Frame& before, const Frame& after, const std::function<void(const Person&, const Person&)>& visit) {
    auto earlier = before.people.begin();
    for (const Person& person : after.people) {
        while (earlier != before.people.end() && earlier->number < person.number) {
            ++earlier;
        }
        if (earlier != before.people.end() && earlier->number == person.number) {
            visit(*earlier, person);
        }
    }
}

StepWatcher crossingsOf(const Segment& line, std::vector<double>& times) {
    return [line, &times, seen = std::set<std::uint32_t>()](const Frame& before, const Frame& after) mutable {
        forMoves(before, after, [&](const Person& from, const Person& to) {
            if (contactOf(line, {from.position.head<2>(), to.position.head<2>()}) != Contact::None &&
                seen.insert(to.number).second) {
                times.push_back(after.time);
            }
        });
    };
}

StepWatcher jamIn(const Polygon& area, double& longest) {
    return [area, &longest, since = 0.0](const Frame&, const Frame& frame) mutable {
        const auto inside = std::ranges::count_if(
            frame.people, [&](const Person& person) { return contains(area, person.position.head<2>()); });
        since = static_cast<double>(inside) > 3.0 * areaOf(area) ? since : frame.time;
        longest = std::max(longest, frame.time - since);
    };
}

StepWatcher speedIn(const Polygon& area, const Interval& times, const std::function<Vec2(const Vec2&)>& forward,
                    double& mean) {
    return [=, &mean, count = 0.0](const Frame& before, const Frame& after) mutable {
        const auto add = [&](const Person& from, const Person& to) {
            if (const Vec2 start = from.position.head<2>(); contains(area, start)) {
                count += 1.0;
                mean += (forward(start).dot(to.position.head<2>() - start) / (after.time - before.time) - mean) / count;
            }
        };
        if (times.contains(after.time)) {
            forMoves(before, after, add);
        }
    };
}

StepWatcher allOf(std::vector<StepWatcher> watchers) {
    return [watchers = std::move(watchers)](const Frame& before, const Frame& after) {
        for (const StepWatcher& watcher : watchers) {
            watcher(before, after);
        }
    };
}

double flowOf(const std::vector<double>& times) {
    const std::size_t first = times.size() / 10;
    const std::size_t last = times.size() - 1 - first;
    return static_cast<double>(last - first) / (times.at(last) - times.at(first));
}

} // namespace yardwright::crowd
