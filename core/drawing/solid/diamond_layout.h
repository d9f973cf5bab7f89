#pragma once

#include "core/drawing/solid/turnout_layout.h"

namespace yardwright {

/// All that is needed to draw a diamond or a slip. Distances run from its middle, the same way on both tracks.
struct DiamondLayout {
    Diamond diamond;
    std::array<TurnoutLeg, 2> legs; ///< With the middle for their toes.
    double angle = 0.0;             ///< From the first to the second.
    Interval rails;                 ///< Where it lays the tracks' rails for them.
    Interval sleepers;

    [[nodiscard]] std::vector<SlipRoad> roads() const { return slipRoadsOf(diamond, *legs[0].track, *legs[1].track); }

    bool operator==(const DiamondLayout&) const = default;
};

DiamondLayout layoutOf(const Scene& scene, const Diamond& diamond);

} // namespace yardwright
