#include "core/track/centre_line.h"

namespace yardwright {

std::vector<Vec2> pointsAt(const Alignment& plan, const std::vector<double>& distances) {
    std::vector<Vec2> points(distances.size());
    std::ranges::transform(distances, points.begin(), [&plan](double distance) { return plan.poseAt(distance).point; });
    return points;
}

CentreLine::CentreLine(const Alignment& plan)
    : distances_(plan.sampleDistances(0.01)), line_(pointsAt(plan, distances_)) {}

double CentreLine::distanceAt(double place) const {
    const std::size_t i = std::min(static_cast<std::size_t>(place), distances_.size() - 2);
    return std::lerp(distances_[i], distances_[i + 1], place - static_cast<double>(i));
}

std::optional<Projection> CentreLine::nearest(const Vec2& point, double reach) const {
    const std::optional<double> place = line_.nearest(point, reach);
    if (!place) {
        return std::nullopt;
    }
    const std::size_t i = std::min(static_cast<std::size_t>(*place), distances_.size() - 2);
    const Vec2 away = point - line_.pointAt(*place);
    const double side = cross(line_.points()[i + 1] - line_.points()[i], away);
    return Projection{distanceAt(*place), std::copysign(away.norm(), side)};
}

} // namespace yardwright
