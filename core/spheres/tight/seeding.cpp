#include "core/spheres/tight/seeding.h"

#include "core/base/threads.h"
#include "core/geometry/sampling.h"

#include <algorithm>
#include <numeric>

namespace yardwright::tight {
namespace {

struct Cluster {
    std::span<Vec3> points;
    Sphere bounds;
};

Cluster clusterOf(std::span<Vec3> points) {
    Sphere bounds{
        std::accumulate(points.begin(), points.end(), Vec3(Vec3::Zero())) / static_cast<double>(points.size()), 1e-5};
    for (const Vec3& point : points) {
        bounds.radius = std::max(bounds.radius, (point - bounds.centre).norm());
    }
    return {points, bounds};
}

/// Cuts across the longest extent, a little at random, and shares the spheres out by the numbers of points.
void divide(std::span<Vec3> points, std::size_t count, Random& random, std::vector<Sphere>& spheres) {
    const Sphere bounds = clusterOf(points).bounds;
    if (count == 1 || points.size() == 1) {
        spheres.push_back(bounds);
        return;
    }
    Eigen::Matrix3d scatter = 1e-20 * Eigen::Matrix3d::Identity();
    for (const Vec3& point : points) {
        scatter += (point - bounds.centre) * (point - bounds.centre).transpose();
    }
    const Vec3 axis = (scatter * scatter * randomDirection(random)).normalized();
    const std::size_t fewer =
        std::clamp<std::size_t>(std::lround(random.between(0.3, 0.7) * static_cast<double>(count)), 1, count - 1);
    const std::size_t cut = std::max<std::size_t>(1, points.size() * fewer / count);
    std::ranges::nth_element(points, points.begin() + static_cast<std::ptrdiff_t>(cut), {},
                             [&axis](const Vec3& point) { return axis.dot(point); });
    divide(points.first(cut), fewer, random, spheres);
    divide(points.subspan(cut), count - fewer, random, spheres);
}

} // namespace

Layout seeded(const Arena& arena, const SphereLevel& parents, std::span<const std::size_t> room, Random& random) {
    const Targets& targets = *arena.targets;
    std::vector<std::vector<Vec3>> owned(parents.size());
    std::vector<std::vector<Vec3>> admitted(parents.size());
    for (std::size_t index = 0; index < targets.points().size(); ++index) {
        const Vec3& point = targets.points()[index];
        std::optional<std::size_t> owner;
        for (const auto& [parent, bar] : targets.admissionsOf(index / laneCount)) {
            if (room[parent] > 0 && targets.samples().bars[bar][index % laneCount] == 0.0F) {
                admitted[parent].push_back(point);
                if (!owner || parents[parent].sphere.gapTo(point) < parents[*owner].sphere.gapTo(point)) {
                    owner = parent;
                }
            }
        }
        if (owner) {
            owned[*owner].push_back(point);
        }
    }
    Layout layout;
    double radii = 0.0;
    for (std::size_t parent = 0; parent < parents.size(); ++parent) {
        std::vector<Vec3>& points = owned[parent].size() >= 2 * room[parent] ? owned[parent] : admitted[parent];
        std::vector<Sphere> spheres;
        if (!points.empty()) {
            divide(points, room[parent], random, spheres);
        }
        for (Sphere& sphere : spheres) {
            keepAboveFloor(arena, sphere);
            layout.movers.push_back({sphere, parent});
            radii += sphere.radius;
        }
    }
    layout.worst = layout.movers.empty() ? 0.0 : radii / static_cast<double>(layout.movers.size());
    layout.mean = layout.worst / 2.0;
    return layout;
}

void relocate(const Arena& arena, Layout& layout, std::size_t mover, std::size_t sibling, Random& random) {
    Mover& split = layout.movers[sibling];
    const Vec3 apart = 0.3 * std::min(split.sphere.radius, 2.0 * layout.worst) * randomDirection(random);
    split.burden /= 2.0;
    split.velocity.setZero();
    split.sphere.radius -= 0.5 * apart.norm();
    layout.movers[mover] = split;
    layout.movers[mover].sphere.centre += apart;
    split.sphere.centre -= apart;
    keepAboveFloor(arena, split.sphere);
    keepAboveFloor(arena, layout.movers[mover].sphere);
}

void rebalance(const Arena& arena, Layout& layout, double ratio, Random& random) {
    std::vector<Mover>& movers = layout.movers;
    for (std::size_t first = 0; first < movers.size();) {
        std::vector<std::size_t> family(
            std::ranges::equal_range(movers, movers[first].parent, {}, &Mover::parent).size());
        std::iota(family.begin(), family.end(), first);
        first += family.size();
        std::ranges::stable_sort(family, {}, [&movers](std::size_t index) { return movers[index].burden; });
        for (std::size_t rank = 0; rank < family.size() / 2 && rank <= family.size() / 16; ++rank) {
            const std::size_t idle = family[rank];
            const std::size_t busy = family[family.size() - 1 - rank];
            if (movers[busy].burden > ratio * movers[idle].burden) {
                relocate(arena, layout, idle, busy, random);
            }
        }
    }
}

} // namespace yardwright::tight
