#include "core/spheres/fit.h"

#include "core/base/threads.h"
#include "core/geometry/sampling.h"
#include "core/spheres/count_search.h"
#include "core/spheres/growth.h"
#include "core/spheres/metrics.h"
#include "core/spheres/octree.h"
#include "core/spheres/smallest_sphere.h"
#include "core/spheres/tight/level_fit.h"

#include <algorithm>
#include <array>

namespace yardwright {
namespace {

/// Reports into a part of another's progress.
Progress partOf(const Progress& whole, double from, double to) {
    return {whole.stop, [&whole, from, to](double share) { (void)whole.advance(from + share * (to - from)); }};
}

Result<SphereTree> fitOctree(const MeshIndex& mesh, const FitOptions& options, const FitRun& run) {
    Octree octree(Duty(mesh, options, 0));
    SphereTree tree;
    for (int level = 0; level <= options.depth; ++level) {
        tree.levels.push_back(octree.nextLevel());
        const auto index = static_cast<std::size_t>(level);
        if (Result<void> grown = growToCover(Duty(mesh, options, index), tree, index, run.progress.stop); !grown) {
            return failure(grown);
        }
        if (!run.progress.advance(std::pow(4.0, level - options.depth))) {
            return fail("cancelled");
        }
        if (run.levelDone) {
            run.levelDone(tree);
        }
    }
    return tree;
}

/// On a level of more spheres than this, one peak often stands well above all others.
constexpr std::size_t manySpheres = 128;

double worstOf(const SphereLevel& level, const std::vector<Protrusion>& protrusions, double least) {
    for (std::size_t index = 0; index < level.size(); ++index) {
        least = level[index].pinned ? least : std::max(least, protrusions[index].distance);
    }
    return least;
}

/// The fit reads protrusion from a grid, and so misses some peaks. This cuts the worst back by their true height, and
/// closes the gaps with spheres that can grow without making a new one. The `shift` is the share of each cut that is
/// made by moving the sphere away from its peak: at a half, its far side stays where it is.
Result<SphereTree> trimmed(const Duty& duty, SphereTree tree, const std::vector<Protrusion>& protrusions, double shift,
                           const std::stop_token& stop) {
    SphereLevel& level = tree.levels.back();
    const double aim = duty.padding + 0.92 * (worstOf(level, protrusions, duty.padding) - duty.padding);
    std::vector<double> usefulRadii;
    for (std::size_t index = 0; index < level.size(); ++index) {
        Sphere& sphere = level[index].sphere;
        const double useful =
            std::max(sphere.radius + aim - protrusions[index].distance, (sphere.radius + duty.padding) / 2.0);
        const double move = level[index].pinned ? 0.0 : shift * std::max(0.0, sphere.radius - useful);
        usefulRadii.push_back(useful + move);
        sphere.centre += move * (sphere.centre - protrusions[index].place).normalized();
        sphere.radius = level[index].pinned ? sphere.radius : std::min(sphere.radius, usefulRadii.back());
    }
    return growToCover(duty, tree, tree.levels.size() - 1, stop, usefulRadii).map([&tree] { return std::move(tree); });
}

/// A sphere that is cut back all round may have to grow again, so on a large level the other way is tried too.
Result<SphereTree> withoutPeaks(const Duty& duty, const SphereTree& tree, const std::stop_token& stop) {
    const std::vector<Protrusion> protrusions = protrusionsOf(*duty.mesh, tree.levels.back(), stop);
    if (protrusions.size() <= manySpheres) {
        return trimmed(duty, tree, protrusions, 0.0, stop);
    }
    std::array<Result<SphereTree>, 2> trees;
    std::array<double, 2> worst{};
    parallelFor(trees.size(), [&](std::size_t way) {
        trees[way] = trimmed(duty, tree, protrusions, way == 0 ? 0.0 : 0.5, stop);
        if (trees[way]) {
            const SphereLevel& level = trees[way]->levels.back();
            worst[way] = worstOf(level, protrusionsOf(*duty.mesh, level, stop), 0.0);
        }
    });
    return std::move(trees[worst[1] < worst[0] ? 1 : 0]);
}

class TightFit {
public:
    TightFit(const MeshIndex& mesh, const SphereTree& old, const FitOptions& options, const FitRun& run)
        : mesh_(mesh), old_(old), options_(options), run_(run),
          depth_(options.layout == FitLayout::Tree ? static_cast<std::size_t>(options.depth) : 1),
          field_(mesh, run.progress.stop) {}

    Result<SphereTree> fit() {
        for (std::size_t level = depth_ + 1; level < old_.levels.size(); ++level) {
            if (!pinnedOn(level).empty()) {
                return fail("level {} has pinned spheres, but the new fit ends at level {}", level, depth_);
            }
        }
        Result<SphereTree> tree = root();
        for (std::size_t level = 1; tree; ++level) {
            if (run_.levelDone) {
                run_.levelDone(*tree);
            }
            if (level > depth_) {
                break;
            }
            const auto levels = static_cast<double>(depth_ * depth_);
            const Progress part = partOf(run_.progress, static_cast<double>((level - 1) * (level - 1)) / levels,
                                         static_cast<double>(level * level) / levels);
            const int branch = options_.layout == FitLayout::Tree ? options_.branch : options_.count;
            tree = options_.layout == FitLayout::Tolerance ? withFewest(*tree)
                                                           : withLevel(*tree, static_cast<std::size_t>(branch), part);
        }
        return tree;
    }

private:
    [[nodiscard]] std::vector<Sphere> pinnedOn(std::size_t level) const {
        std::vector<Sphere> pinned;
        for (std::size_t index = 0; level < old_.levels.size() && index < old_.levels[level].size(); ++index) {
            if (old_.at({level, index}).pinned) {
                pinned.push_back(old_.at({level, index}).sphere);
            }
        }
        return pinned;
    }

    [[nodiscard]] Result<SphereTree> root() const {
        const Duty duty(mesh_, options_, 0);
        SphereNode node{smallestSphere(usedPositions(mesh_.mesh()))};
        node.sphere.radius += duty.padding + duty.margin;
        SphereTree tree{{{pinnedOn(0).empty() ? node : old_.at({})}}};
        return growToCover(duty, tree, 0, run_.progress.stop).map([&tree] { return tree; });
    }

    Result<SphereTree> withLevel(SphereTree tree, std::size_t branch, const Progress& progress) {
        const std::size_t level = tree.levels.size();
        const Duty duty(mesh_, options_, level);
        const tight::LevelOrder order{branch, pinnedOn(level), options_.seed, level < depth_ ? branch : 0};
        tree = tight::withFittedLevel(duty, tree, order, field_, {.progress = progress, .vectors = run_.vectors});
        if (!progress.advance(1.0)) {
            return fail("cancelled");
        }
        if (tree.levels.back().empty()) {
            return fail("nothing of the mesh lies above the floor and its gap");
        }
        return withoutPeaks(duty, tree, progress.stop);
    }

    Result<SphereTree> withFewest(const SphereTree& root) {
        CountSearch search(options_.protrusion, options_.padding, pinnedOn(1).size());
        std::optional<SphereTree> best;
        double done = 0.0;
        while (const std::optional<std::size_t> count = search.next()) {
            // The number of tries is not known, so each takes a part of what is left.
            const double from = std::exchange(done, done + (1.0 - done) / 5.0);
            Result<SphereTree> tree = withLevel(root, *count, partOf(run_.progress, from, done));
            const Result<LevelMetrics> metrics = tree.and_then([this](const SphereTree& fitted) {
                return measureLevel(mesh_, fitted.levels.back(), {run_.progress.stop});
            });
            if (!metrics) {
                return failure(metrics);
            }
            if (search.note(*count, metrics->worstProtrusion)) {
                best = std::move(*tree);
            }
        }
        if (!best) {
            return fail("so small a protrusion would take more than the limit of {} spheres", mostSpheresOnLevel);
        }
        return *best;
    }

    const MeshIndex& mesh_;
    const SphereTree& old_;
    const FitOptions& options_;
    const FitRun& run_;
    std::size_t depth_;
    tight::DistanceField field_;
};

} // namespace

Result<SphereTree> fitSpheres(const MeshIndex& mesh, const FitOptions& options, const FitRun& run) {
    return refitSpheres(mesh, {}, options, run);
}

Result<SphereTree> refitSpheres(const MeshIndex& mesh, const SphereTree& old, const FitOptions& options,
                                const FitRun& run) {
    if (Result<void> valid = validate(options).and_then([&] { return checkFittable(mesh, options); }); !valid) {
        return failure(valid);
    }
    if (options.method == FitMethod::Octree && !old.levels.empty()) {
        return fail("only the tight method can refit round pinned spheres");
    }
    Result<SphereTree> tree;
    withThreads(run.threads, [&] {
        tree = options.method == FitMethod::Octree ? fitOctree(mesh, options, run)
                                                   : TightFit(mesh, old, options, run).fit();
    });
    return tree;
}

} // namespace yardwright
