#include "core/spheres/tight/level_fit.h"

#include "core/spheres/cover_walk.h"
#include "core/spheres/growth.h"
#include "core/spheres/sphere_index.h"
#include "core/spheres/tight/evolution.h"
#include "core/spheres/tight/point_cloud.h"
#include "core/spheres/tight/relaxation.h"
#include "core/spheres/tight/relocation.h"

#include <algorithm>

namespace yardwright::tight {
namespace {

constexpr std::size_t fewSpheres = 24;

class LevelFit {
public:
    LevelFit(const Duty& duty, const SphereTree& above, const LevelOrder& order, DistanceField& field,
             const FitRun& run)
        : duty_(duty), order_(order), field_(field), progress_(run.progress), frame_(*duty.mesh), above_(above),
          random_(static_cast<std::uint64_t>(order.seed), above.levels.size()) {
        arena_ = {.kernels = &kernelsFor(run.vectors),
                  .up = duty.up,
                  .floor = (duty.floor + duty.margin - duty.up.dot(frame_.middle)) / frame_.scale,
                  .stop = run.progress.stop};
        families_ = {spheresOf(inUnitFrame(above).levels.back()),
                     std::vector(above.levels.back().size(), order.branch)};
        for (const Sphere& sphere : order.pinned) {
            adopt(sphere);
        }
    }

    SphereTree fit() {
        spacing_ = spacingFor(*duty_.mesh, 2500 + 30 * families_.room.size() * order_.branch);
        points_ = evenPoints(duty_, spacing_);
        aimAtPoints();
        layout_ = seeded(arena_, families_, random_);
        if (layout_.movers.empty()) {
            return tree();
        }
        arena_.grid = field_.gridFor(layout_.worst);
        relax(arena_, layout_, {}, random_);
        arena_.grid = field_.gridFor(2.0 * layout_.mean);
        if (layout_.movers.size() <= fewSpheres) {
            layout_ = evolved(arena_, families_, order_.nextBranch, random_);
        } else {
            search();
        }
        arena_.grid = field_.gridFor(2.0 * layout_.mean);
        polish();
        return tree();
    }

private:
    /// A pinned sphere goes to the parent that it lies deepest in, among those with room.
    void adopt(const Sphere& sphere) {
        const Sphere unit = frame_.toUnit(sphere, duty_.padding);
        const auto rank = [&](std::size_t parent) {
            return std::pair(families_.room[parent] == 0, families_.parents[parent].gapTo(unit.centre));
        };
        std::size_t best = 0;
        for (std::size_t parent = 1; parent < families_.parents.size(); ++parent) {
            best = rank(parent) < rank(best) ? parent : best;
        }
        families_.room[best] -= families_.room[best] > 0 ? 1 : 0;
        pinned_.push_back({sphere, best, true});
        arena_.pinned.push_back(unit);
    }

    [[nodiscard]] SphereTree inUnitFrame(SphereTree tree) const {
        for (SphereLevel& level : tree.levels) {
            for (SphereNode& node : level) {
                node.sphere = frame_.toUnit(node.sphere, duty_.padding);
            }
        }
        return tree;
    }

    void aimAtPoints() {
        arena_.targets = &targets_.emplace(points_, inUnitFrame(above_), inUnitFrame({{pinned_}}).levels.front());
    }

    void search() {
        constexpr int rounds = 8;
        for (int round = 0; round < rounds && progress_.advance(0.1 + 0.5 * round / rounds); ++round) {
            if (round % 3 == 0) {
                addWeakest(looseSoftness);
            }
            rebalance(arena_, layout_, random_);
            const double softness = looseSoftness * (1.0 - round / (3.0 * rounds));
            relax(arena_, layout_, {.firstSoftness = softness, .lastSoftness = softness}, random_);
        }
    }

    /// Sharpens the balance, and holds the spheres ever more still, so that the last points found stay the weakest.
    void polish() {
        const bool few = layout_.movers.size() <= fewSpheres;
        const int rounds = few ? 8 : 5;
        int restarts = 3;
        double done = 0.6;
        for (int round = 0; round < rounds && progress_.advance(done); ++round) {
            done += (1.0 - done) / rounds;
            if (addWeakest(0.1 * std::pow(0.7, round)) && restarts-- > 0) {
                for (int again = 0; again < 2; ++again) {
                    relax(arena_, layout_, {}, random_);
                    rebalance(arena_, layout_, random_);
                }
                round = 0;
            }
            const double softness = 0.1 * std::pow(0.7, round);
            const auto steps = static_cast<int>((few ? 90 : 30) * std::pow(0.9, round));
            relax(arena_, layout_, {steps, softness, 0.7 * softness, 0.02 * std::pow(2.2, round)}, random_);
        }
    }

    /// Adds the points of the real mesh where cover is thinnest. True if some are so far from covered that the layout
    /// needs more than polish.
    bool addWeakest(double softness) {
        SphereTree whole = tree();
        const std::size_t level = above_.levels.size();
        const double protrusion = std::min(layout_.worst, 3.0 * layout_.mean);
        const double depth = softness * protrusion;
        std::vector<Vec3> stranded;
        for (const auto& [point, gap] : weakestPoints(
                 duty_, whole, level, std::clamp(4.0 * depth, spacing_ / 8.0, spacing_), depth, arena_.stop)) {
            points_.push_back(point);
            if (gap > protrusion / 4.0) {
                stranded.push_back(frame_.toMesh(point));
            }
        }
        growAncestorsFor(duty_, whole, level, stranded);
        const CoverWalk walk(duty_, whole, level, {.strictAncestors = true});
        const bool upset = std::ranges::any_of(stranded, [&](const Vec3& point) {
            return walk.gapAt(point, walk.everyChain()) > 0.4 * layout_.worst * frame_.scale;
        });
        whole.levels.pop_back();
        above_ = std::move(whole);
        aimAtPoints();
        return upset;
    }

    [[nodiscard]] SphereTree tree() const {
        SphereTree whole = above_;
        SphereLevel& level = whole.levels.emplace_back(pinned_);
        for (const Mover& mover : layout_.movers) {
            level.push_back({frame_.toMesh(mover.sphere, duty_.padding), mover.parent});
        }
        std::ranges::stable_sort(level, {}, &SphereNode::parent);
        return whole;
    }

    const Duty& duty_;
    const LevelOrder& order_;
    DistanceField& field_;
    const Progress& progress_;
    UnitFrame frame_;
    SphereTree above_;   ///< In the mesh's frame.
    SphereLevel pinned_; ///< Likewise.
    Families families_;
    Random random_;
    double spacing_ = 0.0;
    std::vector<Vec3> points_;
    std::optional<Targets> targets_;
    Arena arena_;
    Layout layout_;
};

} // namespace

SphereTree withFittedLevel(const Duty& duty, const SphereTree& above, const LevelOrder& order, DistanceField& field,
                           const FitRun& run) {
    return LevelFit(duty, above, order, field, run).fit();
}

} // namespace yardwright::tight
