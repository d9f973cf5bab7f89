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

/// The extra effort of each cell. Empty if there is no jam.
std::vector<float> jamsOf(const Population& population, const Site& site) {
    const Ground& ground = site.ground;
    const auto avoidance = static_cast<float>(site.scenario.settings.habits.jamAvoidance);
    std::vector<float> weights;
    std::vector<float> losses;
    std::vector<Cell> touched;
    for (const Walker& walker : population.walkers) {
        if (walker.loss < leastLoss || avoidance == 0.0F) {
            continue;
        }
        weights.resize(ground.lattice.cellCount());
        losses.resize(weights.size());
        const Point point = walker.footing.point;
        const std::vector<Edge>& walls = ground.layout.decks[walker.footing.deck].walls;
        const auto screens = ground.index.screensNear(ground.lattice.cellAt(walker.footing.deck, point));
        ground.lattice.forCellsAround(walker.footing.deck, point, jamRadius - cellSize, [&](Cell cell, Point centre) {
            const float weight = 1.0F - (centre - point).norm() / jamRadius;
            if (weight > 0.0F && ground.grid.isPassable(cell) && std::ranges::none_of(screens, [&](std::uint32_t wall) {
                    return walls[wall].separates(point, centre);
                })) {
                if (weights[cell] == 0.0F) {
                    touched.push_back(cell);
                }
                weights[cell] += weight;
                losses[cell] += weight * walker.loss;
            }
        });
    }
    float worst = 0.0F;
    for (const Cell cell : touched) {
        const float pace = 1.0F - (1.0F - leastPace) * losses[cell] / std::max(weights[cell], fullWeight);
        losses[cell] = avoidance * std::max(0.0F, 1.0F / pace - 1.0F - tolerance);
        worst = std::max(worst, 1.0F / pace - 1.0F);
    }
    return worst > leastJam ? std::move(losses) : std::vector<float>();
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
