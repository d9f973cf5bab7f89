#include "core/crowd/walk/queues.h"

#include <limits>
#include <numeric>

namespace yardwright::crowd {
namespace {

/// Metres from the tail of a line at which people join it.
constexpr float joiningReach = 2.0F;

/// The nearest point at which a body passes through the door.
Point entryOf(const Doorway& doorway, Point from) {
    const float play = std::max(0.0F, doorway.width / 2.0F - 0.25F);
    const Point along = doorway.inward.left();
    return doorway.step + std::clamp(along.dot(from - doorway.step), -play, play) * along;
}

} // namespace

Queues::Queues(const std::vector<Doorway>& doorways) : doorways_(&doorways) {
    for (const Doorway& doorway : doorways) {
        doors_.push_back({.lines = std::vector<Line>(doorway.files.size()), .places = doorway.placeCount()});
    }
}

void Queues::attend(std::uint32_t index, Population& population, const Moment& moment) {
    Walker& walker = population.walkers[index];
    Traveller& traveller = population.travellerOf(walker);
    if (traveller.doorway == nullptr) {
        chooseDoor(walker, traveller, moment);
    }
    if (traveller.doorway != nullptr && traveller.file == none) {
        join(walker, traveller, moment);
    }
    if (walker.activity == Activity::Queueing) {
        const File& file = traveller.doorway->files[traveller.file];
        const std::size_t rank = traveller.ticket - doorOf(traveller).lines[traveller.file].left;
        traveller.place = file[std::min(rank, file.size() - 1)];
        if (rank == 0) {
            doorOf(traveller).heads.push_back(index);
        }
        if ((traveller.place - walker.footing.point).norm() < 0.5F) {
            const Point look = -traveller.doorway->inward;
            walker.facing = (walker.facing + 3.0F * moment.step() * (look + 0.01F * look.left())).unit(look);
        }
    } else if (walker.activity == Activity::Boarding) {
        const Point entry = entryOf(*traveller.doorway, walker.footing.point);
        const bool isClear = moment.site.ground.isClear(walker.footing.deck, walker.footing.point, entry);
        traveller.place = isClear ? entry : traveller.doorway->step;
    }
}

void Queues::chooseDoor(const Walker& walker, Traveller& traveller, const Moment& moment) {
    const Cell cell = moment.site.ground.lattice.cellAt(walker.footing.deck, walker.footing.point);
    double least = std::numeric_limits<double>::max();
    for (std::size_t door = 0; door < doors_.size(); ++door) {
        const Doorway& doorway = (*doorways_)[door];
        const double cost = (doorway.step - walker.footing.point).norm() +
                            moment.settings().habits.queueAversion * static_cast<double>(doors_[door].expected);
        if (cost < least && doors_[door].expected < doors_[door].places && doorway.field.at(cell).isReached()) {
            least = cost;
            traveller.doorway = &doorway;
        }
    }
    if (traveller.doorway != nullptr) {
        ++doorOf(traveller).expected;
    }
}

void Queues::join(Walker& walker, Traveller& traveller, const Moment& moment) {
    const Doorway& doorway = *traveller.doorway;
    std::vector<Line>& lines = doorOf(traveller).lines;
    const Point point = walker.footing.point;

    // The shorter of the innermost two lines with room, or if they are equal the nearer.
    std::optional<std::tuple<std::size_t, std::uint32_t, float, std::uint32_t>> best;
    for (std::uint32_t file = 0; file < lines.size(); ++file) {
        if (const std::uint32_t length = lines[file].length(); length < doorway.files[file].size()) {
            const std::tuple choice{std::size_t{file / 2}, length, (doorway.files[file][length] - point).norm(), file};
            best = std::min(choice, best.value_or(choice));
        }
    }
    if (!best) {
        return;
    }
    const auto [pair, length, distance, file] = *best;
    const Ground& ground = moment.site.ground;
    if (doorway.field.at(ground.lattice.cellAt(walker.footing.deck, point)).isGoal() ||
        (distance < joiningReach && ground.isClear(walker.footing.deck, point, doorway.files[file][length]))) {
        traveller.file = file;
        traveller.ticket = lines[file].joined++;
        traveller.inFileSince = moment.time();
        walker.activity = Activity::Queueing;
    }
}

bool Queues::call(std::size_t door, Population& population) {
    std::vector<std::uint32_t>& heads = doors_[door].heads;
    const auto first = std::ranges::min_element(
        heads, {}, [&](std::uint32_t index) { return population.travellerOf(population.walkers[index]).inFileSince; });
    if (first == heads.end()) {
        return false;
    }
    Walker& walker = population.walkers[*first];
    Traveller& traveller = population.travellerOf(walker);
    heads.erase(first);
    walker.activity = Activity::Boarding;
    traveller.place = traveller.doorway->step;
    ++doors_[door].lines[traveller.file].left;
    ++doors_[door].called;
    return true;
}

void Queues::drop(const Traveller& traveller) {
    --doorOf(traveller).called;
    --doorOf(traveller).expected;
}

void Queues::putBack(Walker& walker, Traveller& traveller) {
    --doorOf(traveller).called;
    traveller.ticket = --doorOf(traveller).lines[traveller.file].left;
    walker.activity = Activity::Queueing;
}

void Queues::forgetHeads() {
    for (DoorState& door : doors_) {
        door.heads.clear();
    }
}

int Queues::calledCount() const {
    return std::transform_reduce(doors_.begin(), doors_.end(), 0, std::plus(), std::mem_fn(&DoorState::called));
}

bool Queues::hasLines() const {
    return std::ranges::any_of(doors_, [](const DoorState& door) {
        return std::ranges::any_of(door.lines, [](const Line& line) { return line.length() > 0; });
    });
}

} // namespace yardwright::crowd
