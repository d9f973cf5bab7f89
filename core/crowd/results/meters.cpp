#include "core/crowd/results/meters.h"

#include <algorithm>
#include <numeric>

namespace yardwright::crowd {
namespace {

/// Metres beyond a line at which a crossing is sure. Someone who is jostled to and fro on it counts once.
constexpr double clearOfLine = 0.25;

/// Metres that someone who arrives is taken to walk on, so that a line along the edge of an exit counts them.
constexpr double lastStride = 0.4;

/// The fewest crossings that give a flow.
constexpr int fewestForFlow = 5;

/// The storey, and the stairs that start or end on it: what is drawn over one of those measures it too.
std::vector<Id> placesAt(const Scenario& scenario, Id storey) {
    std::vector<Id> places{storey};
    for (const Stair& stair : scenario.stairs) {
        if (stair.lower == storey || stair.upper == storey) {
            places.push_back(stair.id);
        }
    }
    return places;
}

double commonArea(const Polygon& shape, const Region& floor) {
    double area = 0.0;
    for (const Polygon& part : intersection(std::span(&shape, 1), floor).value_or(Region())) {
        area += areaOf(part);
    }
    return area;
}

int totalOf(const Series& counts) {
    return static_cast<int>(std::accumulate(counts.values.begin(), counts.values.end(), 0.0));
}

/// The doors of the train that stands at the platform or comes next, or else of the last.
std::span<const Door> awaitedDoors(const Berth& berth, std::span<const CallRecord> records) {
    const auto gone = static_cast<std::size_t>(std::ranges::count_if(
        records, [&berth](const CallRecord& record) { return record.platform == berth.platform && record.departed; }));
    return berth.calls.empty() ? std::span<const Door>() : berth.calls[std::min(gone, berth.calls.size() - 1)].doors;
}

int mostAtOneDoor(std::span<const Vec2> people, std::span<const Door> doors) {
    if (doors.empty()) {
        return 0;
    }
    std::vector<int> counts(doors.size());
    for (const Vec2& person : people) {
        const auto nearest = std::ranges::min_element(
            doors, {}, [&person](const Door& door) { return (door.point - person).squaredNorm(); });
        ++counts[static_cast<std::size_t>(nearest - doors.begin())];
    }
    return std::ranges::max(counts);
}

} // namespace

std::vector<Move> movesBetween(const Frame& before, const Frame& after) {
    std::vector<Move> moves;
    moves.reserve(before.people.size());
    auto later = after.people.begin();
    for (const Person& person : before.people) {
        later = std::find_if(later, after.people.end(),
                             [&person](const Person& each) { return each.number >= person.number; });
        const Vec2 from = person.position.head<2>();
        if (later != after.people.end() && later->number == person.number) {
            moves.push_back({person.number, person.place, {from, later->position.head<2>()}});
        } else {
            const Vec2 to = from + lastStride * directionOf(person.heading);
            moves.push_back({person.number, person.place, {from, to}, true});
        }
    }
    return moves;
}

LineMeter::LineMeter(const Scenario& scenario, const CountingLine& line)
    : line_(line), places_(placesAt(scenario, line.storey)),
      near_(line.from.cwiseMin(line.to).array() - 1.0, line.from.cwiseMax(line.to).array() + 1.0) {}

void LineMeter::add(std::span<const Move> moves, const Interval& times) {
    for (const Move& move : moves) {
        if (near_.contains(move.path.from) && std::ranges::count(places_, move.place) > 0) {
            follow(move, times);
        }
    }
}

void LineMeter::follow(const Move& move, const Interval& times) {
    const Vec2 along = line_.to - line_.from;
    const double before = cross(along, move.path.from - line_.from);
    const double after = cross(along, move.path.to - line_.from);
    if ((before > 0.0) != (after > 0.0)) {
        const double share = before / (before - after);
        const double at = along.dot(move.path.from + share * (move.path.to - move.path.from) - line_.from);
        if (at >= 0.0 && at <= along.squaredNorm() && unsure_.erase(move.number) == 0) {
            unsure_[move.number] = {std::lerp(times.from, times.to, share), after > 0.0};
        }
    }
    if (const auto found = unsure_.find(move.number); found != unsure_.end()) {
        const Vec2 nearest = line_.from + nearestShare({line_.from, line_.to}, move.path.to) * along;
        if (move.last || (move.path.to - nearest).norm() > clearOfLine) {
            count(found->second);
            unsure_.erase(found);
        }
    }
}

void LineMeter::count(const Crossing& crossing) {
    (crossing.forward ? forward_ : backward_).add(crossing.time);
    times_.add(crossing.time);
}

LineResult LineMeter::result(double end) const {
    LineMeter whole = *this;
    for (const auto& [person, crossing] : unsure_) {
        whole.count(crossing);
    }
    LineResult result{.line = line_.id,
                      .name = line_.name,
                      .length = (line_.to - line_.from).norm(),
                      .forwardCrossings = whole.forward_.sums(end),
                      .backwardCrossings = whole.backward_.sums(end)};
    result.forward = totalOf(result.forwardCrossings);
    result.backward = totalOf(result.backwardCrossings);
    const double span = whole.times_.percentile(0.9) - whole.times_.percentile(0.1);
    if (whole.times_.count() >= fewestForFlow && span > 0.0) {
        result.flow = 0.8 * (whole.times_.count() - 1) / span;
    }
    return result;
}

AreaMeter::AreaMeter(const Scenario& scenario, const CountingArea& area, const Region& walkable)
    : shape_(area.shape), box_(boxOf(area.shape)), places_(placesAt(scenario, area.storey)),
      result_{.area = area.id, .name = area.name, .use = area.use} {
    if (faultOf(shape_)) {
        box_.setEmpty();
        return;
    }
    result_.walkableArea = commonArea(shape_, walkable);
    for (const Stair& stair : scenario.stairs) {
        if (std::ranges::count(places_, stair.id) > 0 && box_.intersects(boxOf(stair.footprint()))) {
            result_.walkableArea += commonArea(shape_, {stair.footprint()});
        }
    }
}

void AreaMeter::add(const Frame& frame, double seconds) {
    int people = 0;
    for (const Person& person : frame.people) {
        const Vec2 point = person.position.head<2>();
        if (box_.contains(point) && std::ranges::count(places_, person.place) > 0 && contains(shape_, point)) {
            ++people;
            speeds_.add(frame.time, person.speed);
            metresWalked_ += person.speed * seconds;
        }
    }
    counts_.add(frame.time, people);
    if (people > 0) {
        result_.mostPeople = std::max(result_.mostPeople, people);
        result_.secondsAt.at(static_cast<std::size_t>(serviceLevelOf(result_.densityOf(people), result_.use))) +=
            seconds;
        secondsInUse_ += seconds;
        personSeconds_ += people * seconds;
    }
}

AreaResult AreaMeter::result(double end) const {
    AreaResult result = result_;
    result.count = counts_.means(end);
    result.speed = speeds_.means(end);
    if (secondsInUse_ > 0.0) {
        result.meanDensity = result.densityOf(personSeconds_ / secondsInUse_);
        result.meanSpeed = metresWalked_ / personSeconds_;
    }
    return result;
}

QueueMeter::QueueMeter(const Scenario& scenario) {
    for (const Gate& gate : scenario.gates) {
        indexOf_[gate.id] = queues_.size();
        queues_.push_back({{.place = gate.id, .name = gate.name}, nullptr, Bins()});
    }
    for (const Berth& berth : scenario.berths) {
        for (const Group& group : scenario.groups) {
            if (group.platform == berth.platform) {
                indexOf_[group.id] = queues_.size();
            }
        }
        queues_.push_back({{.place = berth.platform, .name = berth.name, .atDoors = true}, &berth, Bins()});
    }
}

void QueueMeter::add(const Frame& frame, std::span<const CallRecord> records, double seconds) {
    std::vector<std::vector<Vec2>> waiting(queues_.size());
    for (const Person& person : frame.people) {
        const auto found = indexOf_.find(person.activity == Activity::Queueing ? person.group : person.gate);
        if (found != indexOf_.end()) {
            waiting[found->second].emplace_back(person.position.head<2>());
        }
    }
    for (std::size_t i = 0; i < queues_.size(); ++i) {
        auto& [result, berth, lengths] = queues_[i];
        const auto length = static_cast<int>(waiting[i].size());
        lengths.add(frame.time, length);
        result.longest = std::max(result.longest, length);
        result.personSeconds += length * seconds;
        if (berth != nullptr && length > result.longestAtOneDoor) {
            result.longestAtOneDoor =
                std::max(result.longestAtOneDoor, mostAtOneDoor(waiting[i], awaitedDoors(*berth, records)));
        }
    }
}

std::vector<QueueResult> QueueMeter::results(double end) const {
    std::vector<QueueResult> found;
    for (const Queue& queue : queues_) {
        found.push_back(queue.result);
        found.back().length = queue.lengths.peaks(end);
    }
    return found;
}

} // namespace yardwright::crowd
