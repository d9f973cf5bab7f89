#include "core/track/held_levels.h"

#include "core/track/limits.h"

namespace yardwright {

Profile tiltedOnto(const Profile& profile, const HeldLevel& held) {
    std::vector<GradientPoint> points = profile.points();
    // A held far end needs a point of its own on its gradient, beyond the one that is tilted.
    while (held.farEndHeld && points.size() < 4) {
        const double share = points.size() == 2 ? 0.75 : 1.0 / 3.0;
        points.insert(points.begin() + 1,
                      {share * points[1].distance, std::lerp(points[0].level, points[1].level, share), held.radius});
    }
    points[0].level = held.level;
    points[1].level = held.level + held.gradient * points[1].distance;
    return Profile(std::move(points));
}

Profile ledInto(std::vector<GradientPoint> points, const HeldLevel& held) {
    // A curve that begins at the start and turns at t reaches e above the gradient at d when t (d - t) = R e / 2.
    // That is exact for a parabola; the circle gets a little more room.
    const double radius = std::max(held.radius, 1.0) * 1.01;
    const double reach = points.front().distance;
    const double onGradient = held.level + held.gradient * reach;
    const double most = reach * reach / (2.0 * radius);
    constexpr double notWorthACurve = 0.05;
    const double rise = most < notWorthACurve ? 0.0 : std::clamp(points.front().level - onGradient, -most, most);
    points.front().level = onGradient + rise;
    if (std::abs(rise) > samePlace) {
        const double turn = (reach - std::sqrt(std::max(reach * reach - 2.0 * radius * std::abs(rise), 0.0))) / 2.0;
        const double distance = std::max(turn, shortestTrack);
        points.insert(points.begin(), {distance, held.level + held.gradient * distance, held.radius});
    }
    points.insert(points.begin(), {0.0, held.level});
    return Profile(std::move(points));
}

} // namespace yardwright
