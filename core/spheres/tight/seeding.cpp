#include "core/spheres/tight/seeding.h"

#include "core/geometry/sampling.h"

#include <algorithm>
#include <numeric>

namespace yardwright::tight {
namespace {

Sphere sphereRound(std::span<const Vec3> points) {
    const Vec3 sum = std::accumulate(points.begin(), points.end(), Vec3(Vec3::Zero()));
    Sphere sphere{sum / static_cast<double>(points.size()), 1e-5};
    for (const Vec3& point : points) {
        sphere.radius = std::max(sphere.radius, (point - sphere.centre).norm());
    }
    return sphere;
}

/// Cuts across the longest extent, a little at random, and shares the spheres out by the numbers of points.
void divide(std::span<Vec3> points, std::size_t count, Random& random, std::vector<Sphere>& spheres) {
    const Sphere bounds = sphereRound(points);
    if (count == 1 || points.size() == 1) {
        spheres.push_back(bounds);
        return;
    }
    Eigen::Matrix3d scatter = 1e-20 * Eigen::Matrix3d::Identity();
    for (const Vec3& point : points) {
        scatter += (point - bounds.centre) * (point - bounds.centre).transpose();
    }
    const Vec3 axis = (scatter * scatter * randomDirection(random)).normalized();
    const auto share = static_cast<std::size_t>(std::round(random.between(0.3, 0.7) * static_cast<double>(count)));
    const std::size_t fewer = std::clamp<std::size_t>(share, 1, count - 1);
    const std::size_t cut = std::max<std::size_t>(1, points.size() * fewer / count);
    std::ranges::nth_element(points, points.begin() + static_cast<std::ptrdiff_t>(cut), {},
                             [&axis](const Vec3& point) { return axis.dot(point); });
    divide(points.first(cut), fewer, random, spheres);
    divide(points.subspan(cut), count - fewer, random, spheres);
}

/// For each parent, the targets that lie deepest in it; or if those are few, all that it holds.
std::vector<std::vector<Vec3>> sharesOf(const Targets& targets, const Families& families) {
    std::vector<std::vector<Vec3>> owned(families.parents.size());
    std::vector<std::vector<Vec3>> held(families.parents.size());
    for (std::size_t index = 0; index < targets.points().size(); ++index) {
        const Vec3& point = targets.points()[index];
        std::optional<std::size_t> owner;
        for (const auto& [parent, bar] : targets.admissionsOf(index / laneCount)) {
            if (families.room[parent] > 0 && targets.samples().bars[bar][index % laneCount] == 0.0F) {
                held[parent].push_back(point);
                const bool deeper =
                    !owner || families.parents[parent].gapTo(point) < families.parents[*owner].gapTo(point);
                owner = deeper ? parent : owner;
            }
        }
        if (owner) {
            owned[*owner].push_back(point);
        }
    }
    for (std::size_t parent = 0; parent < owned.size(); ++parent) {
        if (owned[parent].size() < 2 * families.room[parent]) {
            owned[parent] = std::move(held[parent]);
        }
    }
    return owned;
}

} // namespace

Layout seeded(const Arena& arena, const Families& families, Random& random) {
    const std::vector<Vec3>& all = arena.targets->points();
    std::vector<std::vector<Vec3>> shares = sharesOf(*arena.targets, families);
    Layout layout;
    for (std::size_t parent = 0; parent < shares.size() && !all.empty(); ++parent) {
        if (families.room[parent] == 0) {
            continue;
        }
        // A parent with nothing to cover still gets a child, or queries would take it for a leaf.
        if (shares[parent].empty()) {
            shares[parent].push_back(
                std::ranges::min(all, {}, [&](const Vec3& point) { return families.parents[parent].gapTo(point); }));
        }
        std::vector<Sphere> spheres;
        divide(shares[parent], families.room[parent], random, spheres);
        for (Sphere& sphere : spheres) {
            arena.keepAboveFloor(sphere);
            layout.movers.push_back({sphere, parent});
            layout.worst += sphere.radius;
        }
    }
    layout.worst /= static_cast<double>(std::max<std::size_t>(1, layout.movers.size()));
    layout.mean = layout.worst / 2.0;
    return layout;
}

} // namespace yardwright::tight
