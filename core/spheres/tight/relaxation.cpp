#include "core/spheres/tight/relaxation.h"

#include "core/spheres/tight/forces.h"

#include <Eigen/LU>

#include <algorithm>

namespace yardwright::tight {
namespace {

constexpr double leastProtrusion = 2e-4;
constexpr double leastRadius = 1e-5;
constexpr double tiny = 1e-30;

/// The part of the push that comes from volume outside the solid. The rest comes from the worst protrusions.
constexpr double bulkShare = 0.22;

/// Of the average push. A sphere that gets less is hidden or inside, and grows for free.
constexpr double idlePush = 0.01;

constexpr double momentum = 0.6;

/// Weighted directions: their total weight, and their sums of u and of u uᵀ.
struct Spread {
    Spread(const Moments& m, double scale) : weight(scale * m[0]), first(m[1], m[2], m[3]) {
        second << m[4], m[5], m[6], m[5], m[7], m[8], m[6], m[8], m[9];
        first *= scale;
        second *= scale;
    }

    double weight;
    Vec3 first;
    Eigen::Matrix3d second;

    /// About the given mean, summed and not averaged.
    [[nodiscard]] Eigen::Matrix3d scatter(const Vec3& mean) const {
        return second - first * mean.transpose() - mean * first.transpose() + weight * mean * mean.transpose();
    }
};

/// The forces on one mover, with the pushes scaled so that their average over the level is 1.
struct Balance {
    Spread pull;
    Spread peaks;
    Spread bulk;

    [[nodiscard]] double push() const { return peaks.weight + bulk.weight; }

    /// In widths, how much the sphere would have to grow for the pull to fall to the push.
    [[nodiscard]] double excess() const { return std::log((pull.weight + 1e-8) / (push() + idlePush)); }
};

/// Notes the layout's protrusions, and scales the pushes.
std::vector<Balance> takeStock(const std::vector<Forces>& forces, double width, Layout& layout) {
    double peaks = tiny;
    double bulk = tiny;
    double integral = 0.0;
    layout.worst = leastProtrusion;
    for (const auto& [pull, showing, areaEach] : forces) {
        const double gap = std::max<double>(pull.gap, -3.0 * width);
        peaks += areaEach * showing.peaks[0];
        bulk += areaEach * showing.bulk[0];
        integral += areaEach * (showing.protrusion + gap * showing.bulk[0]);
        layout.worst = std::max(layout.worst, showing.worst + gap);
    }
    layout.mean = std::max(leastProtrusion / 2.0, integral / bulk);
    std::vector<Balance> balances;
    balances.reserve(forces.size());
    for (const auto& [pull, showing, areaEach] : forces) {
        const double scale = areaEach * static_cast<double>(forces.size());
        const auto& [outside, x, y, z] = showing.bulk;
        balances.push_back({{pull.moments, 1.0},
                            {showing.peaks, (1.0 - bulkShare) * scale / peaks},
                            {{outside, x, y, z}, bulkShare * scale / bulk}});
    }
    return balances;
}

/// The floor pushes like one more peak, straight down from the centre. Lifting spheres alone would leave them stuck.
void addFloor(const Arena& arena, const Layout& layout, double width, std::vector<Balance>& balances) {
    for (std::size_t index = 0; index < balances.size(); ++index) {
        const Sphere& sphere = layout.movers[index].sphere;
        const double sunk = (arena.floor + sphere.radius - arena.up.dot(sphere.centre)) / width;
        if (sunk > -12.0) {
            const double push = std::exp(std::min(sunk, 0.0) + 2.0);
            Spread& peaks = balances[index].peaks;
            peaks.weight += push;
            peaks.first -= push * arena.up;
            peaks.second += push * arena.up * arena.up.transpose();
        }
    }
}

/// What the working spheres have in common. Only their differences from the excess move them, and all grow by the gap.
struct Norm {
    double excess = 0.0;
    double gap = 0.0;
};

Norm normOf(const std::vector<Forces>& forces, const std::vector<Balance>& balances, double width) {
    Norm sum;
    double weights = tiny;
    for (std::size_t index = 0; index < forces.size(); ++index) {
        // The caps keep one sphere in trouble from upsetting the rest.
        if (const double gap = forces[index].pull.gap; gap > -6.0 * width) {
            const double weight = std::min(balances[index].push(), 1.0) + 1e-6;
            weights += weight;
            sum.excess += weight * std::min(balances[index].excess(), 12.0);
            sum.gap += weight * std::min(gap, 3.0 * width);
        }
    }
    return {sum.excess / weights, sum.gap / weights};
}

/// The change of centre and radius, in widths, that would line pull and push up and make them equally strong.
Eigen::Vector4d newtonStep(const Balance& balance, double excess, double damping) {
    const auto& [pull, peaks, bulk] = balance;
    const double push = balance.push() + 1e-6;
    const Vec3 outwards = pull.first / (pull.weight + tiny);
    const Vec3 inwards = (peaks.first + bulk.first + 1e-6 * outwards) / push;
    const Eigen::Matrix3d stiffness = pull.scatter(outwards) / (pull.weight + tiny) + peaks.scatter(inwards) / push +
                                      damping * Eigen::Matrix3d::Identity();
    Vec3 shift = stiffness.inverse() * (outwards - inwards);
    shift *= std::min(1.0, 3.0 / (shift.norm() + tiny));
    // Peaks push back harder as the sphere grows, and the bulk does not. The side that does the work stays put while
    // the centre shifts.
    const double peakShare = peaks.weight / push;
    const double wanted = std::clamp(excess, push < idlePush ? 0.5 : -2.0, 4.0);
    return {shift.x(), shift.y(), shift.z(), (wanted - shift.dot(outwards + peakShare * inwards)) / (1.0 + peakShare)};
}

} // namespace

void relax(const Arena& arena, Layout& layout, const Schedule& schedule, Random& random) {
    ForceGauge gauge(arena, layout);
    double typical = 1.0; // It only falls, since a wider softness would in turn make spheres stick out more.
    for (int step = 0; step < schedule.steps && !arena.stop.stop_requested(); ++step) {
        typical = std::max(leastProtrusion, std::min(typical, layout.typical()));
        const double cooling = std::pow(schedule.lastSoftness / schedule.firstSoftness, (step + 1.0) / schedule.steps);
        const double width = typical * schedule.firstSoftness * cooling;
        const std::vector<Forces>& forces = gauge.measure(width, typical, random);
        std::vector<Balance> balances = takeStock(forces, width, layout);
        addFloor(arena, layout, width, balances);
        const Norm norm = normOf(forces, balances, width);
        // Half steps, as neighbours move too, and shorter ones to come to rest.
        const double pace = 0.5 * std::min(1.0, 0.2 + (schedule.steps - step) / 8.0);
        double travel = 0.0;
        for (std::size_t index = 0; index < balances.size(); ++index) {
            const Balance& balance = balances[index];
            auto& [sphere, parent, burden, velocity] = layout.movers[index];
            const double damping = schedule.damping + 0.5 * width / sphere.radius;
            velocity =
                momentum * velocity + pace * width * newtonStep(balance, balance.excess() - norm.excess, damping);
            sphere.centre += velocity.head<3>();
            sphere.radius = std::max(leastRadius, sphere.radius + velocity.w() + norm.gap / 2.0);
            arena.keepAboveFloor(sphere);
            burden += 0.2 * (std::min(balance.push(), static_cast<double>(balances.size())) - burden);
            travel += velocity.head<3>().norm();
        }
        gauge.noteTravel(travel / static_cast<double>(balances.size()));
    }
}

} // namespace yardwright::tight
