#include "core/crowd/walk/population.h"

#include "core/base/threads.h"

namespace yardwright::crowd {
namespace {

/// Metres a second.
constexpr double leastSpeed = 0.2;

/// Normal, and drawn again until it is within two deviations and not too slow.
double speedOf(const Group& group, const Newcomer& newcomer, const Moment& moment) {
    const auto owner = static_cast<std::uint64_t>(newcomer.origin);
    constexpr std::uint64_t mostDraws = 64;
    for (std::uint64_t draw = newcomer.ordinal * mostDraws; draw < (newcomer.ordinal + 1) * mostDraws; draw += 2) {
        const double deviation = std::sqrt(-2.0 * std::log(1.0 - moment.chance(Draw::Speed, owner, draw))) *
                                 std::cos(2.0 * pi * moment.chance(Draw::Speed, owner, draw + 1));
        if (const double speed = group.speed + deviation * group.speedSpread;
            std::abs(deviation) <= 2.0 && speed >= leastSpeed) {
            return speed;
        }
    }
    return group.speed;
}

/// Few people pass each other in one step, so an entry moves back a place or two at most.
void insertInOrder(std::vector<std::uint64_t>& entries, std::uint64_t entry) {
    std::size_t place = entries.size();
    entries.push_back(entry);
    for (; place > 0 && entries[place - 1] > entry; --place) {
        entries[place] = entries[place - 1];
    }
    entries[place] = entry;
}

} // namespace

Walker& Population::add(const Newcomer& newcomer, const Moment& moment) {
    const Plan& plan = moment.site.goals.plans[newcomer.plan];
    const double delay =
        std::lerp(plan.group.leastDelay, plan.group.mostDelay,
                  moment.chance(Draw::Delay, static_cast<std::uint64_t>(newcomer.origin), newcomer.ordinal));
    const Journey journey{.number = ++lastNumber_,
                          .group = plan.group.id,
                          .origin = newcomer.origin,
                          .appeared = moment.time(),
                          .setOff = moment.time() + delay,
                          .freeSpeed = speedOf(plan.group, newcomer, moment)};
    if (freeRecords_.empty()) {
        freeRecords_.push_back(static_cast<std::uint32_t>(travellers_.size()));
        travellers_.emplace_back();
    }
    const std::uint32_t record = freeRecords_.back();
    freeRecords_.pop_back();
    travellers_[record] = {.journey = journey, .plan = newcomer.plan, .pauseEnd = journey.setOff};
    newcomers_.emplace(cells.of(newcomer.footing.point), newcomer.footing);

    const Cell cell = moment.site.ground.lattice.cellAt(newcomer.footing.deck, newcomer.footing.point);
    const RouteField::Sign sign = moment.site.goals.all[plan.goalOf(0)].field->at(cell);
    return walkers.emplace_back(Walker{.footing = newcomer.footing,
                                       .facing = sign.points() ? sign.direction() : Point{1.0F, 0.0F},
                                       .freeSpeed = static_cast<float>(journey.freeSpeed),
                                       .number = journey.number,
                                       .record = record,
                                       .goal = plan.goalOf(0),
                                       .activity = delay > 0.0 ? Activity::Pausing : Activity::Walking});
}

bool Population::hasRoom(const Footing& footing, float distance) const {
    const auto isNear = [&](const Footing& other) {
        return other.deck == footing.deck && (other.point - footing.point).squaredNorm() < distance * distance;
    };
    const std::uint32_t key = cells.of(footing.point);
    for (std::uint32_t row = 0; row < 3; ++row) {
        const std::uint32_t first = cells.firstNear(key, row);
        const std::uint32_t last = cells.lastNear(key, row);
        for (auto near = std::ranges::lower_bound(keys, first); near != keys.end() && *near <= last; ++near) {
            if (const Walker& walker = walkers[near - keys.begin()]; !walker.hasArrived && isNear(walker.footing)) {
                return false;
            }
        }
        if (std::any_of(newcomers_.lower_bound(first), newcomers_.upper_bound(last),
                        [&](const auto& entry) { return isNear(entry.second); })) {
            return false;
        }
    }
    return true;
}

void Population::regroup(std::vector<Journey>& journeys, Scratch& scratch) {
    constexpr std::uint32_t shortMove = 64;
    scratch.stayers.clear();
    scratch.movers.clear();
    for (std::size_t index = 0; index < walkers.size(); ++index) {
        const Walker& walker = walkers[index];
        if (walker.hasArrived) {
            journeys.push_back(travellerOf(walker).journey);
            freeRecords_.push_back(walker.record);
            continue;
        }
        const std::uint32_t key = cells.of(walker.footing.point);
        const std::uint64_t entry = std::uint64_t{key} << 32U | index;
        if (index < keys.size() && key - keys[index] + shortMove < 2 * shortMove) {
            insertInOrder(scratch.stayers, entry);
        } else {
            scratch.movers.push_back(entry);
        }
    }
    std::ranges::sort(scratch.movers);
    scratch.order.resize(scratch.stayers.size() + scratch.movers.size());
    std::ranges::merge(scratch.stayers, scratch.movers, scratch.order.begin());

    keys.resize(scratch.order.size());
    scratch.walkers.resize(keys.size());
    forChunks(keys.size(), [&](std::size_t, std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            keys[index] = static_cast<std::uint32_t>(scratch.order[index] >> 32U);
            scratch.walkers[index] = walkers[static_cast<std::uint32_t>(scratch.order[index])];
        }
    });
    walkers.swap(scratch.walkers);
    newcomers_.clear();
}

std::size_t Population::bytes() const {
    return walkers.size() * (sizeof(Walker) + sizeof(std::uint32_t)) + travellers_.size() * sizeof(Traveller) +
           freeRecords_.size() * sizeof(std::uint32_t);
}

void forChunks(std::size_t people, const std::function<void(std::size_t, std::size_t, std::size_t)>& work) {
    const auto workOn = [&](std::size_t chunk) {
        work(chunk, chunk * chunkSize, std::min(people, (chunk + 1) * chunkSize));
    };
    // Waking another thread costs more than a few chunks do.
    if (const std::size_t count = chunkCountOf(people); count > 3) {
        parallelFor(count, workOn);
    } else {
        for (std::size_t chunk = 0; chunk < count; ++chunk) {
            workOn(chunk);
        }
    }
}

} // namespace yardwright::crowd
