#include "core/crowd/walk/service.h"

namespace yardwright::crowd {
namespace {

/// Metres from the door at which someone is aboard.
constexpr float boardingReach = 0.25F;

/// So many at most are on their way from the lines to one door, so that they do not crowd it.
constexpr int mostCalled = 4;

/// Metres of a door's width that one person takes.
constexpr float laneWidth = 0.55F;

/// Seconds after which someone who finds no room steps out into half as much.
constexpr double alightingPatience = 2.0;

bool isOn(const Goal& platform, const Walker& walker, const Ground& ground) {
    return platform.field->at(ground.lattice.cellAt(walker.footing.deck, walker.footing.point)).isGoal();
}

} // namespace

Service::Service(const Site& site, std::uint32_t berth, Tally& tally)
    : berth_(berth), firstRecord_(tally.calls.size()), onPlatform_(site.scenario.berths[berth].calls.size()) {
    for (const Call& call : site.scenario.berths[berth].calls) {
        tally.calls.push_back({call.train, site.scenario.berths[berth].platform});
    }
    if (isAwaited()) {
        queues_ = Queues(site.quays[berth].doorwaysOf(0));
    }
}

void Service::run(Population& population, const Moment& moment, Tally& tally) {
    attend(population, moment, tally);
    if (!isAwaited()) {
        return;
    }
    const Call& call = moment.site.scenario.berths[berth_].calls[call_];
    CallRecord& record = tally.calls[firstRecord_ + call_];
    if (!record.arrived) {
        if (moment.hasReached(call.arrival) &&
            (!lastDeparture_ || moment.hasReached(*lastDeparture_ + call.clearing))) {
            open(call, record, moment);
        }
        return;
    }
    exchange(population, moment, tally);
    const bool isFull = call.aboard - call.alighting + record.boarded >= call.capacity;
    const bool isDone = queues_.calledCount() == 0 && (isFull || !queues_.hasLines());
    if (record.alighted == call.alighting &&
        moment.hasReached(arrival_ + (isDone ? call.leastDwell : call.mostDwell))) {
        depart(population, moment, record);
    }
}

void Service::attend(Population& population, const Moment& moment, Tally& tally) {
    const Site& site = moment.site;
    queues_.forgetHeads();
    for (std::uint32_t index = 0; index < population.walkers.size(); ++index) {
        Walker& walker = population.walkers[index];
        if (walker.goal == berth_ && walker.activity != Activity::Pausing) {
            attendBoarder(index, population, moment, tally);
        }
        if (!walker.hasAlighted || population.travellerOf(walker).fromBerth != berth_) {
            continue;
        }
        // A cell right at a wall may belong to no goal, and someone who stays for another train has done alighting.
        const Cell cell = site.ground.lattice.cellAt(walker.footing.deck, walker.footing.point);
        const bool isOff = site.ground.grid.isPassable(cell) && !isOn(site.goals.all[berth_], walker, site.ground);
        if (walker.hasArrived || isOff || walker.goal == berth_) {
            const std::uint32_t call = population.travellerOf(walker).fromCall;
            CallRecord& record = tally.calls[firstRecord_ + call];
            walker.hasAlighted = false;
            if (--onPlatform_[call] == 0 && record.alighted == site.scenario.berths[berth_].calls[call].alighting) {
                record.cleared = moment.time();
            }
        }
    }
}

void Service::attendBoarder(std::uint32_t index, Population& population, const Moment& moment, Tally& tally) {
    Walker& walker = population.walkers[index];
    Traveller& traveller = population.travellerOf(walker);
    if (!traveller.onPlatformSince) {
        if (!isOn(moment.site.goals.all[berth_], walker, moment.site.ground)) {
            return;
        }
        traveller.onPlatformSince = moment.time();
        ++waiting_;
    }
    queues_.attend(index, population, moment);
    if (walker.activity == Activity::Boarding && (traveller.place - walker.footing.point).norm() < boardingReach) {
        CallRecord& record = tally.calls[firstRecord_ + call_];
        queues_.drop(traveller);
        walker.hasArrived = true;
        traveller.journey.destination = record.train;
        traveller.journey.arrived = moment.time();
        traveller.journey.platformWait = moment.time() - traveller.onPlatformSince.value_or(0.0);
        lastExchange_ = moment.time();
        ++record.boarded;
        --waiting_;
    }
}

void Service::open(const Call& call, CallRecord& record, const Moment& moment) {
    record.arrived = arrival_ = lastExchange_ = moment.time();
    doors_.resize(moment.site.quays[berth_].doorwaysOf(call_).size());
    const auto upTo = [&](std::size_t door) { return static_cast<int>(call.alighting * door / doors_.size()); };
    for (std::size_t door = 0; door < doors_.size(); ++door) {
        doors_[door].alighting = upTo(door + 1) - upTo(door);
    }
}

void Service::letOff(std::size_t door, Population& population, const Moment& moment, Tally& tally) {
    const Site& site = moment.site;
    const Call& call = site.scenario.berths[berth_].calls[call_];
    const Doorway& doorway = site.quays[berth_].doorwaysOf(call_)[door];
    CallRecord& record = tally.calls[firstRecord_ + call_];
    DoorState& state = doors_[door];
    const int lanes = std::max(1, static_cast<int>(doorway.width / laneWidth));
    const float room = (state.blocked > alightingPatience ? 1.0F : 2.0F) * site.reaches.radius;
    state.blocked += moment.settings().step;
    for (int turn = 0; turn < lanes; ++turn) {
        const float lane = static_cast<float>((state.alighting + turn) % lanes) - static_cast<float>(lanes - 1) / 2.0F;
        Footing footing{doorway.step, site.quays[berth_].deck};
        site.ground.slide(footing, lane * laneWidth * doorway.inward.left());
        if (population.hasRoom(footing, room)) {
            const auto ordinal = static_cast<std::uint64_t>(record.alighted++);
            Walker& walker =
                population.add({footing, site.goals.planOf(call.alightingGroup), call.train, ordinal}, moment);
            walker.hasAlighted = true;
            walker.facing = doorway.inward;
            population.travellerOf(walker).fromBerth = berth_;
            population.travellerOf(walker).fromCall = call_;
            ++onPlatform_[call_];
            ++tally.people;
            state = {state.alighting - 1, state.credit - 1.0};
            lastExchange_ = moment.time();
            return;
        }
    }
}

void Service::exchange(Population& population, const Moment& moment, Tally& tally) {
    const Call& call = moment.site.scenario.berths[berth_].calls[call_];
    const std::vector<Doorway>& doorways = moment.site.quays[berth_].doorwaysOf(call_);
    int room = call.capacity - (call.aboard - call.alighting) - tally.calls[firstRecord_ + call_].boarded -
               queues_.calledCount();
    for (std::size_t door = 0; door < doors_.size(); ++door) {
        DoorState& state = doors_[door];
        state.credit = std::min(state.credit, 1.0) +
                       moment.settings().habits.doorFlow * doorways[door].width * moment.settings().step;
        if (state.credit < 1.0) {
            continue;
        }
        if (state.alighting > 0) {
            letOff(door, population, moment, tally);
        } else if (room > 0 && queues_.calledAt(door) < mostCalled && queues_.call(door, population)) {
            state.credit -= 1.0;
            --room;
        }
    }
}

void Service::depart(Population& population, const Moment& moment, CallRecord& record) {
    record.departed = lastDeparture_ = moment.time();
    record.exchanged = lastExchange_;
    record.leftBehind = waiting_;
    doors_.clear();
    ++call_;
    const Quay& quay = moment.site.quays[berth_];
    const bool stopsElsewhere = isAwaited() && !queues_.isFor(quay.doorwaysOf(call_));
    for (Walker& walker : population.walkers) {
        Traveller& traveller = population.travellerOf(walker);
        if (walker.goal != berth_ || walker.hasArrived || traveller.doorway == nullptr) {
            continue;
        }
        if (stopsElsewhere) {
            traveller.doorway = nullptr;
            traveller.file = none;
            walker.activity = Activity::Walking;
        } else if (walker.activity == Activity::Boarding) {
            queues_.putBack(walker, traveller);
        }
    }
    if (stopsElsewhere) {
        queues_ = Queues(quay.doorwaysOf(call_));
    }
}

} // namespace yardwright::crowd
