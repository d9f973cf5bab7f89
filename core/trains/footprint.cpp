#include "core/trains/footprint.h"

namespace yardwright {
namespace {

/// Whether `other` lies wholly beyond a side or an end of `own`.
bool liesBeyond(const Footprint& own, const Footprint& other) {
    const Vec2 turn = directionOf(other.pose.heading - own.pose.heading).cwiseAbs();
    const Vec2 reach(turn.dot(other.halfSize), turn.reverse().dot(other.halfSize));
    return (own.pose.local(other.pose.point).cwiseAbs() - own.halfSize - reach).maxCoeff() >= 0.0;
}

} // namespace

Footprint footprintOn(const Track& track, const Vehicle& vehicle) {
    const Vec2 front = track.plan.poseAt(vehicle.distance + vehicle.type.bogieCentres / 2.0).point;
    const Vec2 rear = track.plan.poseAt(vehicle.distance - vehicle.type.bogieCentres / 2.0).point;
    return {{(front + rear) / 2.0, headingOf(front - rear)},
            {vehicle.type.length / 2.0 - couplerLength, vehicle.type.width / 2.0},
            track.profile.levelAt(vehicle.distance)};
}

bool overlap(const Footprint& first, const Footprint& second) {
    const double reach = first.halfSize.sum() + second.halfSize.sum();
    return (first.pose.point - second.pose.point).squaredNorm() < reach * reach &&
           std::abs(first.level - second.level) < passingHeight && !liesBeyond(first, second) &&
           !liesBeyond(second, first);
}

} // namespace yardwright
