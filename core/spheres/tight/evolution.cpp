#include "core/spheres/tight/evolution.h"

#include "core/base/threads.h"
#include "core/spheres/tight/relaxation.h"
#include "core/spheres/tight/relocation.h"

#include <algorithm>
#include <numeric>

namespace yardwright::tight {
namespace {

constexpr std::size_t population = 8;
constexpr int generations = 12;

std::size_t ownerOf(const Layout& layout, const Vec3& point) {
    const auto owner =
        std::ranges::min_element(layout.movers, {}, [&point](const Mover& mover) { return mover.sphere.gapTo(point); });
    return static_cast<std::size_t>(owner - layout.movers.begin());
}

/// Foresees how a level's spheres would share the work of the next. Each has equally many children, so the one with
/// the most to cover decides how tight that level can be.
class Workload {
public:
    /// Makes a rough fit of the next level's number of spheres, free of parents, and weighs points by its density.
    Workload(const Arena& arena, Families families, std::size_t branch, Random& random) {
        for (std::size_t& room : families.room) {
            room *= std::min<std::size_t>(branch, 8);
        }
        Layout ideal = seeded(arena, families, random);
        relax(arena, ideal, {}, random);
        for (int round = 0; round < 4; ++round) {
            rebalance(arena, ideal, random);
            relax(arena, ideal, {}, random);
        }
        std::vector<std::size_t> owners;
        std::vector<double> counts(ideal.movers.size());
        for (std::size_t index = 0; index < arena.targets->points().size(); index += 3) {
            points_.push_back(arena.targets->points()[index]);
            owners.push_back(ownerOf(ideal, points_.back()));
            ++counts[owners.back()];
        }
        for (const std::size_t owner : owners) {
            weights_.push_back(1.0 / counts[owner]);
        }
    }

    /// For each mover, the work that falls to it, where 1 is an equal share.
    [[nodiscard]] std::vector<double> sharesOf(const Layout& layout) const {
        std::vector<double> shares(layout.movers.size());
        const double scale =
            static_cast<double>(shares.size()) / std::accumulate(weights_.begin(), weights_.end(), 0.0);
        for (std::size_t point = 0; point < points_.size(); ++point) {
            // Where spheres overlap, the work goes to the one that has least, and counts less, as it can be traded.
            std::size_t holders = 0;
            std::size_t taker = 0;
            for (std::size_t index = 0; index < shares.size(); ++index) {
                if (layout.movers[index].sphere.gapTo(points_[point]) <= 0.0) {
                    taker = holders++ == 0 || shares[index] < shares[taker] ? index : taker;
                }
            }
            shares[holders > 0 ? taker : ownerOf(layout, points_[point])] +=
                (holders > 1 ? 0.3 : 1.0) * scale * weights_[point];
        }
        return shares;
    }

private:
    std::vector<Vec3> points_;
    std::vector<double> weights_;
};

struct Try {
    Layout layout;
    double score = std::numeric_limits<double>::infinity();
};

Try judged(Layout layout, const std::optional<Workload>& workload) {
    double score = layout.worst + layout.mean;
    if (workload) {
        constexpr double harmlessShare = 1.35;
        const std::vector<double> shares = workload->sharesOf(layout);
        score *= std::pow(std::max(1.0, std::ranges::max(shares) / harmlessShare), 0.2);
        for (std::size_t index = 0; index < shares.size(); ++index) {
            layout.movers[index].burden += shares[index] / 2.0;
        }
    }
    return {std::move(layout), score};
}

} // namespace

Layout evolved(const Arena& arena, const Families& families, std::size_t nextBranch, Random& random) {
    std::optional<Workload> workload;
    if (nextBranch > 0) {
        workload.emplace(arena, families, nextBranch, random);
    }
    std::vector<Try> tries(population);
    std::vector<Random> randoms;
    std::generate_n(std::back_inserter(randoms), population, [&random] { return random.fork(); });
    for (int generation = 0; generation < generations; ++generation) {
        parallelFor(population, [&](std::size_t index) {
            Random& own = randoms[index];
            Layout layout = generation == 0 ? seeded(arena, families, own) : tries[index].layout;
            if (generation == 0) {
                relax(arena, layout, {}, own);
            } else {
                relocateAtRandom(arena, layout, own);
            }
            relax(arena, layout, {.steps = 40, .lastSoftness = 0.05}, own);
            if (Try next = judged(std::move(layout), workload); generation == 0 || next.score < tries[index].score) {
                tries[index] = std::move(next);
            }
        });
        std::ranges::stable_sort(tries, {}, &Try::score);
        if (generation > 0) {
            tries.back() = tries.front();
        }
    }
    return tries.front().layout;
}

} // namespace yardwright::tight
