#include "core/crowd/walk/routes.h"

#include "core/base/threads.h"

namespace yardwright::crowd {
namespace {

/// Metres around a person in which their loss of speed is noticed.
constexpr float jamRadius = 1.0F;

/// People who lose less than this share of their speed are in no jam.
constexpr float leastLoss = 0.1F;

/// The weight of people at which a place is as slow as they are: about one and a half to the square metre. Taking a
/// mean, not a sum, keeps the side of a packed corridor from looking quicker than its middle.
constexpr float fullWeight = 1.5F;

/// A place where all stand still counts as passable at this share of the usual speed.
constexpr float leastPace = 0.07F;

/// The extra time that people take without minding, as a share of the usual.
constexpr float tolerance = 0.1F;

/// Routes stay as they are unless some place takes this share longer.
constexpr float leastJam = 0.5F;

// Between two refreshes: at most so many cells are marched for each person and second, within these seconds.
constexpr double cellsPerPersonSecond = 10.0;
constexpr double fewestPeople = 5000.0;
constexpr Interval refreshIntervals{1.0, 60.0};

/// The people around a cell who are held up, and the sum of their losses by weight.
struct Delay {
    float weight = 0.0F;
    float loss = 0.0F;

    /// How many times longer than usual the cell takes to cross.
    [[nodiscard]] float slowness() const {
        return 1.0F / (1.0F - (1.0F - leastPace) * loss / std::max(weight, fullWeight));
    }
};

/// By tile, and null where nobody is held up, so that a large floor with few people costs little.
using Delays = std::vector<std::unique_ptr<std::array<Delay, cellsPerTile>>>;

void addDelay(const Walker& walker, const Ground& ground, Delays& delays) {
    const Point point = walker.footing.point;
    const std::vector<Edge>& walls = ground.layout.decks[walker.footing.deck].walls;
    const auto screens = ground.index.screensNear(ground.lattice.cellAt(walker.footing.deck, point));
    ground.lattice.forCellsAround(walker.footing.deck, point, jamRadius - cellSize, [&](Cell cell, Point centre) {
        const float weight = 1.0F - (centre - point).norm() / jamRadius;
        if (weight > 0.0F && ground.grid.isPassable(cell) &&
            std::ranges::none_of(screens, [&](std::uint32_t wall) { return walls[wall].separates(point, centre); })) {
            auto& tile = delays[cell / cellsPerTile];
            if (!tile) {
                tile = std::make_unique<std::array<Delay, cellsPerTile>>();
            }
            Delay& delay = (*tile)[cell % cellsPerTile];
            delay.weight += weight;
            delay.loss += weight * walker.loss;
        }
    });
}

/// The extra effort of each cell. Empty if there is no jam.
std::vector<float> jamsOf(const Population& population, const Site& site) {
    const auto avoidance = static_cast<float>(site.scenario.settings.habits.jamAvoidance);
    Delays delays(site.ground.lattice.tileCount());
    for (const Walker& walker : population.walkers) {
        if (walker.loss >= leastLoss && avoidance != 0.0F) {
            addDelay(walker, site.ground, delays);
        }
    }
    const auto isJam = [](const Delay& delay) { return delay.slowness() - 1.0F > leastJam; };
    if (std::ranges::none_of(delays, [&](const auto& tile) { return tile && std::ranges::any_of(*tile, isJam); })) {
        return {};
    }
    std::vector<float> efforts(site.ground.lattice.cellCount());
    for (std::size_t tile = 0; tile < delays.size(); ++tile) {
        for (std::size_t cell = 0; delays[tile] && cell < cellsPerTile; ++cell) {
            efforts[tile * cellsPerTile + cell] =
                avoidance * std::max(0.0F, (*delays[tile])[cell].slowness() - 1.0F - tolerance);
        }
    }
    return efforts;
}

} // namespace

Routes::Routes(const Site& site) {
    for (const Goal& goal : site.goals.all) {
        fields_.push_back(goal.field);
    }
}

void Routes::refresh(const Population& population, const Gates& gates, bool gatesChanged, const Moment& moment) {
    if (!gatesChanged && !moment.hasReached(due_)) {
        return;
    }
    const Site& site = moment.site;
    const std::vector<float> jams = jamsOf(population, site);
    const std::vector<float> gateCosts = gates.costs(moment);
    std::vector<bool> isWanted(fields_.size());
    for (const Walker& walker : population.walkers) {
        if (walker.activity != Activity::Queueing) {
            isWanted[walker.goal] = true;
        }
    }
    std::vector<std::uint32_t> stale;
    for (std::uint32_t goal = 0; goal < fields_.size(); ++goal) {
        if (gateCosts.empty() && (jams.empty() || !isWanted[goal])) {
            fields_[goal] = site.goals.all[goal].field;
        } else if (gatesChanged || isWanted[goal]) {
            stale.push_back(goal);
        }
    }
    parallelFor(stale.size(), [&](std::size_t index) {
        const Hindrances hindrances{isWanted[stale[index]] ? std::span(jams) : std::span<const float>(), gateCosts};
        fields_[stale[index]] =
            std::make_shared<RouteField>(site.ground, site.goals.all[stale[index]].cells, hindrances);
    });
    double cells = 0.0;
    for (const std::uint32_t goal : stale) {
        cells += static_cast<double>(fields_[goal]->cellCount());
    }
    const double people = std::max(fewestPeople, static_cast<double>(population.walkers.size()));
    due_ =
        moment.time() + std::clamp(cells / (cellsPerPersonSecond * people), refreshIntervals.from, refreshIntervals.to);
}

std::size_t Routes::bytes(const Site& site) const {
    std::size_t sum = 0;
    for (std::size_t goal = 0; goal < fields_.size(); ++goal) {
        sum += fields_[goal] == site.goals.all[goal].field ? 0 : fields_[goal]->bytes();
    }
    return sum;
}

} // namespace yardwright::crowd
