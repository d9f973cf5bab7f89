#include "core/drawing/solid/diamond_layout.h"

#include "core/drawing/solid/permanent_way.h"
#include "core/scene/as_laid.h"

namespace yardwright {

DiamondLayout layoutOf(const Scene& scene, const Diamond& diamond) {
    constexpr double longest = 40.0; // Metres from the middle.
    constexpr double pastFrog = 3.0;
    const auto first = scene.tracks.find(diamond.first);
    const auto second = scene.tracks.find(diamond.second);
    const double turn =
        first->plan.poseAt(diamond.firstDistance).heading - second->plan.poseAt(diamond.secondDistance).heading;
    DiamondLayout layout{diamond,
                         {TurnoutLeg{first, diamond.firstDistance, 1.0},
                          TurnoutLeg{second, diamond.secondDistance, std::cos(turn) >= 0.0 ? 1.0 : -1.0}},
                         crossingAngle(diamond, *first, *second)};
    const double half = std::max(std::abs(layout.angle) / 2.0, 1e-3);
    const double slips = diamond.slips == Slips::None ? 0.0 : diamond.reach;
    const double frog = std::max(first->gauge, second->gauge) / 2.0 / std::tan(half);
    for (const double way : bothSigns) {
        double rails = std::min(frog + pastFrog, longest);
        // The tracks share sleepers until each has room for its own.
        double sleepers = std::min(std::max(sleeperHalfLength(first->gauge) / std::tan(half), slips), longest);
        for (const TurnoutLeg& leg : layout.legs) {
            rails = std::min(rails, way * leg.sign > 0.0 ? leg.track->length() - leg.toe : leg.toe);
            sleepers = std::min(sleepers, roomFrom(scene, {leg.track->id, leg.toe}, way * leg.sign));
        }
        (way > 0.0 ? layout.rails.to : layout.rails.from) = way * rails;
        (way > 0.0 ? layout.sleepers.to : layout.sleepers.from) = way * sleepers;
    }
    return layout;
}

} // namespace yardwright
