#include "core/spheres/tight/relocation.h"

#include "core/geometry/sampling.h"
#include "core/spheres/tight/claims.h"

#include <algorithm>
#include <numeric>

namespace yardwright::tight {
namespace {

void relocate(const Arena& arena, Layout& layout, std::size_t idle, std::size_t busy, Random& random) {
    Mover& split = layout.movers[busy];
    const Vec3 apart = 0.3 * std::min(split.sphere.radius, 2.0 * layout.worst) * randomDirection(random);
    split.burden /= 2.0;
    split.velocity.setZero();
    split.sphere.radius -= apart.norm() / 2.0;
    layout.movers[idle] = split;
    layout.movers[idle].sphere.centre += apart;
    split.sphere.centre -= apart;
    arena.keepAboveFloor(split.sphere);
    arena.keepAboveFloor(layout.movers[idle].sphere);
}

/// For each mover, how wide a gap would open without it.
std::vector<double> gapsWithout(const Arena& arena, const Layout& layout) {
    constexpr float unclaimed = 10.0F;
    const Claims claims(arena, layout, 3.0 * layout.typical());
    const std::vector<Ball> balls = ballsIn(arena, layout);
    std::vector<double> gaps(layout.movers.size(), -layout.worst);
    for (std::size_t tile = 0; tile < arena.targets->tileCount(); ++tile) {
        Lanes best;
        best.fill(unclaimed);
        Lanes second = best;
        std::array<std::uint32_t, laneCount> owner{};
        for (const Claim& claim : claims.onTile(tile)) {
            Lanes own;
            arena.kernels->leastGaps(arena.targets->samples(), {&claim, 1}, balls.data(), own);
            for (std::size_t lane = 0; lane < laneCount; ++lane) {
                owner[lane] = own[lane] < best[lane] ? claim.ball : owner[lane];
                second[lane] = std::min(second[lane], std::max(best[lane], own[lane]));
                best[lane] = std::min(best[lane], own[lane]);
            }
        }
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            if (best[lane] < unclaimed) {
                gaps[owner[lane]] = std::max<double>(gaps[owner[lane]], second[lane]);
            }
        }
    }
    return gaps;
}

void rebalanceFamily(const Arena& arena, Layout& layout, const NodeRange& family, const std::vector<double>& prices,
                     Random& random) {
    std::vector<std::size_t> cheapestFirst(family.size());
    std::iota(cheapestFirst.begin(), cheapestFirst.end(), family.first);
    std::vector<std::size_t> busiestFirst = cheapestFirst;
    std::ranges::stable_sort(cheapestFirst, {}, [&](std::size_t index) { return prices[index]; });
    std::ranges::stable_sort(busiestFirst, {}, [&](std::size_t index) { return -layout.movers[index].burden; });
    std::vector<Sphere> vacated;
    for (const std::size_t idle : cheapestFirst) {
        if (vacated.size() > family.size() / 8) {
            return;
        }
        const std::size_t busy = busiestFirst[vacated.size()];
        if (prices[idle] > 1.5 + 0.5 * std::log(layout.movers[busy].burden + 1e-9)) {
            return;
        }
        // Of two that stand in for each other, only one can go.
        const Sphere own = layout.movers[idle].sphere;
        const auto reliedOn = [&own](const Sphere& gone) {
            return 2.0 * (gone.centre - own.centre).norm() < gone.radius + own.radius;
        };
        if (idle != busy && std::ranges::none_of(vacated, reliedOn)) {
            vacated.push_back(own);
            relocate(arena, layout, idle, busy, random);
        }
    }
}

} // namespace

void rebalance(const Arena& arena, Layout& layout, Random& random) {
    std::vector<double> prices = gapsWithout(arena, layout);
    for (std::size_t index = 0; index < prices.size(); ++index) {
        prices[index] = prices[index] / layout.mean + layout.movers[index].burden;
    }
    for (NodeRange family; family.end < layout.movers.size();) {
        family = layout.familyOf(layout.movers[family.end].parent);
        rebalanceFamily(arena, layout, family, prices, random);
    }
}

void relocateAtRandom(const Arena& arena, Layout& layout, Random& random) {
    const NodeRange family = layout.familyOf(layout.movers[random.below(layout.movers.size())].parent);
    const auto betterOfTwo = [&](bool busier) {
        const std::size_t one = family.first + random.below(family.size());
        const std::size_t other = family.first + random.below(family.size());
        return (layout.movers[one].burden > layout.movers[other].burden) == busier ? one : other;
    };
    const std::size_t idle = betterOfTwo(false);
    if (const std::size_t busy = betterOfTwo(true); busy != idle) {
        relocate(arena, layout, idle, busy, random);
    }
}

} // namespace yardwright::tight
