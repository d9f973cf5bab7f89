#include "core/spheres/smallest_sphere.h"

#include <Eigen/LU>

#include <algorithm>
#include <bit>

namespace yardwright {
namespace {

/// The centre of the smallest sphere through up to four points. Not finite, or far off, if they are degenerate.
Vec3 centreThrough(const std::vector<Vec3>& points) {
    Eigen::Matrix3d edges = Eigen::Matrix3d::Zero();
    for (std::size_t index = 1; index < points.size(); ++index) {
        edges.row(static_cast<Eigen::Index>(index) - 1) = points[index] - points[0];
    }
    Eigen::Matrix3d products = edges * edges.transpose();
    const Vec3 halves = products.diagonal() / 2.0;
    for (auto unused = static_cast<Eigen::Index>(points.size()) - 1; unused < 3; ++unused) {
        products(unused, unused) = 1.0;
    }
    return points[0] + edges.transpose() * (products.inverse() * halves);
}

const Vec3& farthestFrom(const Vec3& centre, std::span<const Vec3> points) {
    return *std::ranges::max_element(points, {},
                                     [&centre](const Vec3& point) { return (point - centre).squaredNorm(); });
}

/// Tries every subset of up to five points, and leaves only those that hold the answer in place.
Sphere settleOn(std::vector<Vec3>& support) {
    Sphere best{support.front(), std::numeric_limits<double>::infinity()};
    std::vector<Vec3> bestSubset = {support.front()};
    for (unsigned members = 1; members < 1U << support.size(); ++members) {
        if (std::popcount(members) > 4) {
            continue;
        }
        std::vector<Vec3> subset;
        for (std::size_t index = 0; index < support.size(); ++index) {
            if ((members >> index & 1U) != 0) {
                subset.push_back(support[index]);
            }
        }
        const Vec3 centre = centreThrough(subset);
        const double radius = (farthestFrom(centre, support) - centre).norm();
        if (radius < best.radius * (1.0 - 1e-12)) {
            best = {centre, radius};
            bestSubset = subset;
        }
    }
    support = bestSubset;
    return best;
}

} // namespace

Sphere smallestSphere(std::span<const Vec3> points) {
    std::vector<Vec3> support{points.front()};
    Sphere sphere{points.front(), 0.0};
    // Each round makes the sphere larger, and a handful usually do. The cap only guards against rounding.
    for (int round = 0; round < 200; ++round) {
        const Vec3& farthest = farthestFrom(sphere.centre, points);
        if (sphere.gapTo(farthest) <= 1e-10 * sphere.radius) {
            break;
        }
        support.push_back(farthest);
        sphere = settleOn(support);
    }
    sphere.radius = (farthestFrom(sphere.centre, points) - sphere.centre).norm();
    return sphere;
}

} // namespace yardwright
