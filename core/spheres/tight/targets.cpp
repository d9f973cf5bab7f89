#include "core/spheres/tight/targets.h"

#include "core/base/threads.h"
#include "core/spheres/sphere_index.h"

#include <algorithm>
#include <numeric>

namespace yardwright::tight {
namespace {

/// Points on the very edge of a parent count as outside it, so that rounding them to floats changes nothing.
constexpr double edgeWidth = 2e-7;

void orderForTiles(std::span<Vec3> points) {
    if (points.size() <= laneCount) {
        return;
    }
    Box3 box;
    for (const Vec3& point : points) {
        box.extend(point);
    }
    Eigen::Index axis = 0;
    box.sizes().maxCoeff(&axis);
    const std::size_t half = (points.size() / laneCount + 1) / 2 * laneCount;
    std::ranges::nth_element(points, points.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const Vec3& point) { return point[axis]; });
    const std::array halves{points.first(half), points.subspan(half)};
    if (points.size() > 4096) {
        parallelFor(2, [&halves](std::size_t side) { orderForTiles(halves[side]); });
    } else {
        std::ranges::for_each(halves, orderForTiles);
    }
}

/// How far the point is from lying in the node and all its ancestors. The root holds everything.
double chainGap(const SphereTree& tree, NodeAddress node, const Vec3& point) {
    double gap = -1.0;
    for (; node.level > 0; node = {node.level - 1, tree.at(node).parent}) {
        gap = std::max(gap, tree.at(node).sphere.gapTo(point));
    }
    return gap;
}

Sphere boundsOfRun(std::span<const Vec3> points) {
    Box3 box;
    for (const Vec3& point : points) {
        box.extend(point);
    }
    Sphere bounds{box.center(), 0.0};
    for (const Vec3& point : points) {
        bounds.radius = std::max(bounds.radius, (point - bounds.centre).norm());
    }
    return bounds;
}

/// For each parent, what it adds to the gaps of the points.
std::vector<Lanes> barsFor(std::span<const Vec3> points, const SphereTree& above,
                           std::span<const std::size_t> parents) {
    std::vector<Lanes> bars(parents.size());
    std::vector<double> gaps(parents.size());
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
        std::ranges::transform(parents, gaps.begin(), [&](std::size_t parent) {
            return chainGap(above, {above.levels.size() - 1, parent}, points[lane]);
        });
        const double admitted = std::max(-edgeWidth, std::ranges::min(gaps));
        for (std::size_t index = 0; index < parents.size(); ++index) {
            bars[index][lane] = gaps[index] <= admitted ? 0.0F : shutOut;
        }
    }
    return bars;
}

} // namespace

std::vector<Tile> tiled(std::vector<Vec3>& points) {
    orderForTiles(points);
    while (points.size() % laneCount != 0) {
        points.push_back(points.back());
    }
    std::vector<Tile> tiles(points.size() / laneCount);
    for (std::size_t index = 0; index < points.size(); ++index) {
        Tile& tile = tiles[index / laneCount];
        tile.x[index % laneCount] = static_cast<float>(points[index].x());
        tile.y[index % laneCount] = static_cast<float>(points[index].y());
        tile.z[index % laneCount] = static_cast<float>(points[index].z());
    }
    return tiles;
}

Targets::Targets(std::vector<Vec3> points, const SphereTree& above, const SphereLevel& pinned)
    : points_(std::move(points)), bars_(1) {
    std::erase_if(points_, [&](const Vec3& point) {
        return std::ranges::any_of(pinned, [&](const SphereNode& node) {
            return node.sphere.gapTo(point) < -edgeWidth &&
                   chainGap(above, {above.levels.size() - 1, node.parent}, point) < -edgeWidth;
        });
    });
    tiles_ = tiled(points_);
    bounds_.resize(tiles_.size());
    admissions_.resize(tiles_.size());
    const SphereIndex parents(spheresOf(above.levels.back()));
    std::vector<std::vector<std::size_t>> near(tiles_.size());
    std::vector<std::vector<Lanes>> bars(tiles_.size());
    parallelFor(tiles_.size(), [&](std::size_t tile) {
        const auto run = std::span<const Vec3>(points_).subspan(tile * laneCount, laneCount);
        bounds_[tile] = boundsOfRun(run);
        for (double more = 1e-5; near[tile].empty(); more *= 16.0) {
            parents.touching({bounds_[tile].centre, bounds_[tile].radius + more}, near[tile]);
        }
        bars[tile] = barsFor(run, above, near[tile]);
    });
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
        for (std::size_t index = 0; index < near[tile].size(); ++index) {
            const auto parent = static_cast<std::uint32_t>(near[tile][index]);
            const auto shut = static_cast<std::size_t>(std::ranges::count(bars[tile][index], shutOut));
            if (shut == 0) {
                admissions_[tile].push_back({parent, 0});
            } else if (shut < laneCount) {
                admissions_[tile].push_back({parent, static_cast<std::uint32_t>(bars_.size())});
                bars_.push_back(bars[tile][index]);
            }
        }
    }
}

std::optional<std::uint32_t> Targets::barOf(std::size_t tile, std::size_t parent) const {
    const auto found = std::ranges::find(admissions_[tile], parent, &Admission::parent);
    return found == admissions_[tile].end() ? std::nullopt : std::optional(found->bar);
}

} // namespace yardwright::tight
