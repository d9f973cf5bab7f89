#include "core/spheres/tight/level_fit.h"

#include "core/base/threads.h"
#include "core/spheres/tight/point_cloud.h"
#include "core/spheres/tight/seeding.h"

#include <algorithm>

namespace yardwright::tight {
namespace {

class LevelFit {
public:
    LevelFit(const Duty& duty, const SphereTree& above, const LevelOrder& order, DistanceField& field,
             const FitRun& run)
        : duty_(duty), above_(above), field_(field), run_(run), frame_(*duty.mesh), unitAbove_(above),
          room_(above.levels.back().size(), order.branch),
          random_(static_cast<std::uint64_t>(order.seed), above.levels.size()) {
        for (SphereLevel& level : unitAbove_.levels) {
            for (SphereNode& node : level) {
                node.sphere = frame_.toUnit(node.sphere, duty.padding);
            }
        }
        arena_ = {.kernels = &kernelsFor(run.vectors),
                  .up = duty.up,
                  .floor = (duty.floor + duty.margin - duty.up.dot(frame_.middle)) / frame_.scale,
                  .stop = run.progress.stop};
        for (const Sphere& sphere : order.pinned) {
            adopt(sphere);
        }
    }

    SphereLevel fit() {
        const std::size_t count = room_.size() * std::ranges::max(room_);
        spacing_ = spacingFor(*duty_.mesh, 600 + 24 * count);
        points_ = evenPoints(duty_, spacing_);
        aimAtPoints();
        layout_ = seeded(arena_, unitAbove_.levels.back(), room_, random_);
        if (layout_.movers.empty()) {
            return level();
        }
        arena_.grid = field_.gridFor(layout_.worst / 2.0);
        relax(arena_, layout_, {int(20), 0.2, 0.2}, random_);
        arena_.grid = field_.gridFor(2.0 * layout_.mean);
        search();
        arena_.grid = field_.gridFor(2.0 * layout_.mean);
        polish();
        return level();
    }

private:
    /// A pinned sphere goes to the parent that it lies deepest in, among those with room.
    void adopt(const Sphere& sphere) {
        const SphereLevel& parents = above_.levels.back();
        std::size_t best = 0;
        const auto rank = [&](std::size_t parent) {
            return std::pair(room_[parent] == 0, parents[parent].sphere.gapTo(sphere.centre));
        };
        for (std::size_t parent = 1; parent < parents.size(); ++parent) {
            best = rank(parent) < rank(best) ? parent : best;
        }
        room_[best] -= room_[best] > 0 ? 1 : 0;
        pinned_.push_back({sphere, best, true});
        unitPinned_.push_back({frame_.toUnit(sphere, duty_.padding), best, true});
        arena_.pinned.push_back(unitPinned_.back().sphere);
    }

    void aimAtPoints() { arena_.targets = &targets_.emplace(points_, unitAbove_, unitPinned_); }

    void search() {
        const std::size_t count = layout_.movers.size();
        const double t0 = 0.2, t1 = 0.1;
        if (count > 24) {
            const int rounds = 5;
            for (int round = 0; round < rounds; ++round) {
                rebalance(arena_, layout_, 3.0, random_);
                const double soft = t0 + (t1 - t0) * round / rounds;
                relax(arena_, layout_, {int(20), soft, soft}, random_);
            }
            return;
        }
        const int generations = 8;
        std::vector<Layout> tries(8, layout_);
        for (int generation = 0; generation < generations; ++generation) {
            std::vector<Random> randoms;
            for (std::size_t index = 0; index < tries.size(); ++index) {
                randoms.push_back(random_.fork());
            }
            parallelFor(tries.size(), [&](std::size_t index) {
                Random& random = randoms[index];
                Layout next = tries[index];
                if (generation == 0) {
                    next = seeded(arena_, unitAbove_.levels.back(), room_, random);
                    relax(arena_, next, {int(20), t0, t0}, random);
                } else {
                    mutate(next, random);
                }
                relax(arena_, next, {int(40), t0, 0.06}, random);
                if (generation == 0 || next.score() < tries[index].score()) {
                    tries[index] = std::move(next);
                }
            });
            std::ranges::stable_sort(tries, {}, &Layout::score);
            if (generation > 0) {
                tries.back() = tries.front();
            }
            layout_ = tries.front();
        }
    }

    void mutate(Layout& layout, Random& random) const {
        const auto family = std::ranges::equal_range(
            layout.movers, layout.movers[random.below(layout.movers.size())].parent, {}, &Mover::parent);
        const auto first = static_cast<std::size_t>(family.begin() - layout.movers.begin());
        const auto pick = [&](double sign) {
            const std::size_t a = first + random.below(family.size());
            const std::size_t b = first + random.below(family.size());
            return sign * layout.movers[a].burden > sign * layout.movers[b].burden ? a : b;
        };
        const std::size_t idle = pick(-1.0);
        if (const std::size_t busy = pick(1.0); busy != idle) {
            relocate(arena_, layout, idle, busy, random);
        }
    }

    void polish() {
        double softness = 0.08;
        SphereTree tree = above_;
        tree.levels.emplace_back();
        const int rounds = 3;
        for (int round = 0; round < rounds; ++round) {
            tighten(arena_, layout_);
            tree.levels.back() = level();
            const double scale = std::min(layout_.worst, 3.0 * layout_.mean);
            const std::vector<Vec3> weakest =
                weakestPoints(duty_, tree, above_.levels.size(), std::max(spacing_ / 16.0, 3.0 * softness * scale),
                              1.0 * softness * scale, arena_.stop);
            points_.insert(points_.end(), weakest.begin(), weakest.end());
            aimAtPoints();
            const double next = softness * 0.6;
            relax(arena_, layout_, {int(25 * (layout_.movers.size() <= 24 ? 4 : 1)), softness, next}, random_);
            softness = next;
        }
        tighten(arena_, layout_);
    }

    [[nodiscard]] SphereLevel level() const {
        SphereLevel level = pinned_;
        for (const Mover& mover : layout_.movers) {
            level.push_back({frame_.toMesh(mover.sphere, duty_.padding), mover.parent});
        }
        std::ranges::stable_sort(level, {}, &SphereNode::parent);
        return level;
    }

    const Duty& duty_;
    const SphereTree& above_;
    DistanceField& field_;
    const FitRun& run_;
    UnitFrame frame_;
    SphereTree unitAbove_;
    std::vector<std::size_t> room_; ///< For free children, in each parent.
    SphereLevel pinned_;
    SphereLevel unitPinned_;
    Random random_;
    double spacing_ = 0.0;
    std::vector<Vec3> points_;
    std::optional<Targets> targets_;
    Arena arena_;
    Layout layout_;
};

} // namespace

SphereLevel fitLevel(const Duty& duty, const SphereTree& above, const LevelOrder& order, DistanceField& field,
                     const FitRun& run) {
    return LevelFit(duty, above, order, field, run).fit();
}

} // namespace yardwright::tight
