#include "core/spheres/tight/claims.h"

#include "core/base/threads.h"
#include "core/spheres/sphere_index.h"

#include <algorithm>
#include <numeric>

namespace yardwright::tight {
namespace {

constexpr std::size_t mostNeighbours = 32;
constexpr std::size_t tilesInBatch = 16;

/// Finds the claims on a few neighbouring tiles.
class Claimer {
public:
    Claimer(const Arena& arena, const Layout& layout, const std::vector<Ball>& balls, double slack)
        : arena_(arena), layout_(layout), balls_(balls), slack_(slack) {}

    void claim(std::size_t tile, std::span<const std::size_t> near, std::vector<Claim>& claims) const {
        const std::size_t start = claims.size();
        const Sphere& bounds = arena_.targets->boundsOf(tile);
        for (const std::size_t mover : near) {
            const double reach =
                mover < layout_.movers.size() ? layout_.movers[mover].sphere.radius + bounds.radius + slack_ : -1.0;
            if (reach > 0.0 && (layout_.movers[mover].sphere.centre - bounds.centre).squaredNorm() <= reach * reach) {
                add(tile, mover, claims);
            }
        }
        Lanes least = leastOf(std::span(claims).subspan(start));
        if (std::ranges::max(least) > slack_) {
            // Some point is far from covered, so its best sphere may be any that is admitted.
            claims.resize(start);
            for (const Targets::Admission& admission : arena_.targets->admissionsOf(tile)) {
                const NodeRange family = layout_.familyOf(admission.parent);
                for (std::size_t mover = family.first; mover < family.end; ++mover) {
                    add(tile, mover, claims);
                }
            }
            least = leastOf(std::span(claims).subspan(start));
        }
        const auto hopeless = [&](const Claim& claim) {
            const Lanes own = leastOf({&claim, 1});
            int contested = 0;
            for (std::size_t lane = 0; lane < laneCount; ++lane) {
                contested += own[lane] - least[lane] <= static_cast<float>(slack_) ? 1 : 0;
            }
            return contested == 0;
        };
        claims.erase(std::remove_if(claims.begin() + static_cast<std::ptrdiff_t>(start), claims.end(), hopeless),
                     claims.end());
    }

private:
    void add(std::size_t tile, std::size_t mover, std::vector<Claim>& claims) const {
        if (const std::optional<std::uint32_t> bar = arena_.targets->barOf(tile, layout_.movers[mover].parent)) {
            claims.push_back({static_cast<std::uint32_t>(tile), static_cast<std::uint32_t>(mover), *bar});
        }
    }

    [[nodiscard]] Lanes leastOf(std::span<const Claim> claims) const {
        Lanes least;
        arena_.kernels->leastGaps(arena_.targets->samples(), claims, balls_.data(), least);
        return least;
    }

    const Arena& arena_;
    const Layout& layout_;
    const std::vector<Ball>& balls_;
    double slack_;
};

Sphere boundsOfTiles(const Targets& targets, std::size_t first, std::size_t end) {
    Box3 centres;
    for (std::size_t tile = first; tile < end; ++tile) {
        centres.extend(targets.boundsOf(tile).centre);
    }
    Sphere bounds{centres.center(), 0.0};
    for (std::size_t tile = first; tile < end; ++tile) {
        const Sphere& own = targets.boundsOf(tile);
        bounds.radius = std::max(bounds.radius, (own.centre - bounds.centre).norm() + own.radius);
    }
    return bounds;
}

std::vector<std::size_t> hidersOf(const SphereIndex& all, std::size_t index) {
    const Sphere& own = all.spheres()[index];
    std::vector<std::size_t> found;
    all.touching(own, found);
    std::vector<std::pair<double, std::size_t>> ranked;
    ranked.reserve(found.size());
    for (const std::size_t other : found) {
        const Sphere& hider = all.spheres()[other];
        const double squared = (hider.centre - own.centre).squaredNorm() + 1e-18;
        if (other != index) {
            ranked.emplace_back((own.radius * own.radius + squared - hider.radius * hider.radius) / std::sqrt(squared),
                                other);
        }
    }
    std::ranges::sort(ranked);
    found.resize(std::min(ranked.size(), mostNeighbours));
    std::ranges::transform(std::span(ranked).first(found.size()), found.begin(),
                           &std::pair<double, std::size_t>::second);
    return found;
}

} // namespace

Claims::Claims(const Arena& arena, const Layout& layout, double slack)
    : tileStarts_(arena.targets->tileCount() + 1), moverStarts_(layout.movers.size() + 1),
      neighbours_(layout.movers.size()) {
    const SphereIndex all(spheresIn(arena, layout));
    const std::vector<Ball> balls = ballsIn(arena, layout);
    const Claimer claimer(arena, layout, balls, slack);
    std::vector<std::vector<Claim>> batches(arena.targets->tileCount() / tilesInBatch + 1);
    shareOut(arena.targets->tileCount(), tilesInBatch, [&](std::size_t first, std::size_t end) {
        const Sphere bounds = boundsOfTiles(*arena.targets, first, end);
        std::vector<std::size_t> near;
        all.touching({bounds.centre, bounds.radius + slack}, near);
        for (std::size_t tile = first; tile < end; ++tile) {
            claimer.claim(tile, near, batches[first / tilesInBatch]);
        }
    });
    shareOut(neighbours_.size(), 16, [&](std::size_t first, std::size_t end) {
        for (std::size_t mover = first; mover < end; ++mover) {
            neighbours_[mover] = hidersOf(all, mover);
        }
    });
    for (const std::vector<Claim>& batch : batches) {
        byTile_.insert(byTile_.end(), batch.begin(), batch.end());
    }
    for (const Claim& claim : byTile_) {
        ++tileStarts_[claim.tile + 1];
        ++moverStarts_[claim.ball + 1];
    }
    std::partial_sum(tileStarts_.begin(), tileStarts_.end(), tileStarts_.begin());
    std::partial_sum(moverStarts_.begin(), moverStarts_.end(), moverStarts_.begin());
    byMover_.resize(byTile_.size());
    std::vector<std::size_t> next = moverStarts_;
    for (const Claim& claim : byTile_) {
        byMover_[next[claim.ball]++] = claim;
    }
}

std::vector<Sphere> spheresIn(const Arena& arena, const Layout& layout) {
    std::vector<Sphere> spheres(layout.movers.size());
    std::ranges::transform(layout.movers, spheres.begin(), &Mover::sphere);
    spheres.insert(spheres.end(), arena.pinned.begin(), arena.pinned.end());
    return spheres;
}

std::vector<Ball> ballsIn(const Arena& arena, const Layout& layout) {
    std::vector<Ball> balls;
    balls.reserve(layout.movers.size() + arena.pinned.size());
    for (const auto& [centre, radius] : spheresIn(arena, layout)) {
        const Eigen::Vector3f rounded = centre.cast<float>();
        balls.push_back({rounded.x(), rounded.y(), rounded.z(), static_cast<float>(radius)});
    }
    return balls;
}

void shareOut(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work) {
    const std::size_t batches = (count + grain - 1) / grain;
    if (batches == 1) {
        work(0, count);
        return;
    }
    parallelFor(batches, [&](std::size_t batch) { work(batch * grain, std::min(count, (batch + 1) * grain)); });
}

} // namespace yardwright::tight
