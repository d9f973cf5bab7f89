#include "core/crowd/results/observer.h"

#include "core/crowd/results/steps.h"

#include <algorithm>

namespace yardwright::crowd {
namespace {

/// Seconds between looks at areas and queues. Maps take every second one.
constexpr double sampleInterval = 0.5;

template <typename Object>
std::string nameIn(const std::vector<Object>& objects, Id id) {
    const auto found = std::ranges::lower_bound(objects, id, {}, &Object::id);
    return found != objects.end() && found->id == id ? found->name : std::string();
}

std::vector<CallResult> callsOf(const Scenario& scenario, const Tally& tally) {
    std::map<Id, CallRecord> records;
    for (const CallRecord& record : tally.calls) {
        records[record.train] = record;
    }
    std::vector<CallResult> calls;
    for (const Berth& berth : scenario.berths) {
        for (const Call& call : berth.calls) {
            const auto record = records.try_emplace(call.train, CallRecord{call.train, berth.platform}).first;
            calls.push_back({call.name, berth.name, call.arrival, record->second});
        }
    }
    return calls;
}

} // namespace

Observer::Observer(const Scenario& scenario, bool maps)
    : scenario_(scenario), stepsInSample_(stepsIn(sampleInterval, scenario.settings)), queues_(scenario) {
    for (const CountingLine& line : scenario.countingLines) {
        lines_.emplace_back(scenario, line);
    }
    std::map<Id, Region> walkable;
    for (const CountingArea& area : scenario.countingAreas) {
        if (!walkable.contains(area.storey)) {
            walkable[area.storey] = walkableOf(scenario, area.storey).value_or(Region());
        }
        areas_.emplace_back(scenario, area, walkable[area.storey]);
    }
    if (maps) {
        maps_.emplace(scenario);
    }
}

bool Observer::wantsFrame(std::int64_t steps) const {
    return !lines_.empty() || steps % stepsInSample_ == 0;
}

void Observer::add(std::int64_t steps, const Tally& tally, std::span<const Journey> arrivals, const Frame& frame) {
    for (const Journey& journey : arrivals) {
        add(journey);
    }
    if (!lines_.empty()) {
        const std::vector<Move> moves = movesBetween(previous_, frame);
        for (LineMeter& line : lines_) {
            line.add(moves, {previous_.time, frame.time});
        }
        previous_ = frame;
    }
    if (steps % stepsInSample_ == 0) {
        sample(steps, tally, frame);
    }
}

void Observer::add(const Journey& journey) {
    const double time = std::max(0.0, journey.arrived - journey.setOff);
    arrivals_.add(journey.arrived);
    journeyTimes_.add(time);
    const bool leaves = std::ranges::binary_search(scenario_.exits, journey.destination, {}, &Exit::id);
    if (!leaves) {
        platformWaits_.add(journey.platformWait);
    }
    for (const Id object : {journey.group, leaves ? journey.destination : Id::None}) {
        if (object != Id::None) {
            journeys_[object].times.add(time);
            journeys_[object].lastArrival = journey.arrived;
        }
    }
}

void Observer::sample(std::int64_t steps, const Tally& tally, const Frame& frame) {
    const double seconds = static_cast<double>(stepsInSample_) * scenario_.settings.step;
    present_.add(frame.time, static_cast<double>(frame.people.size()));
    for (AreaMeter& area : areas_) {
        area.add(frame, seconds);
    }
    queues_.add(frame, tally.calls, seconds);
    if (maps_ && steps % (2 * stepsInSample_) == 0) {
        maps_->add(frame);
    }
}

JourneyResult Observer::journeysOf(Id object, const std::string& name) const {
    const auto found = journeys_.find(object);
    return found == journeys_.end()
               ? JourneyResult{object, name}
               : JourneyResult{object, name, found->second.times.statistics(), found->second.lastArrival};
}

Results Observer::results(const Tally& tally, const Frame& last) const {
    const double end = last.time;
    Results results{.settings = scenario_.settings,
                    .duration = end,
                    .people = tally.people,
                    .arrived = tally.arrived,
                    .outside = tally.outside,
                    .agentSteps = tally.agentSteps,
                    .lastArrival = tally.lastArrival,
                    .arrivals = arrivals_.sums(end),
                    .present = present_.peaks(end),
                    .journeyTime = journeyTimes_.statistics(),
                    .platformWait = platformWaits_.statistics(),
                    .calls = callsOf(scenario_, tally),
                    .queues = queues_.results(end),
                    .maps = maps_ ? maps_->maps() : std::vector<DensityMap>()};
    for (const Group& group : scenario_.groups) {
        results.groups.push_back(journeysOf(group.id, group.name));
    }
    for (const Exit& exit : scenario_.exits) {
        results.exits.push_back(journeysOf(exit.id, exit.name));
    }
    for (const LineMeter& line : lines_) {
        results.lines.push_back(line.result(end));
    }
    for (const AreaMeter& area : areas_) {
        results.areas.push_back(area.result(end));
    }
    for (const Person& person : last.people) {
        results.stranded.push_back({person, nameIn(scenario_.groups, person.group),
                                    nameIn(scenario_.storeys, person.place) + nameIn(scenario_.stairs, person.place)});
    }
    return results;
}

} // namespace yardwright::crowd
