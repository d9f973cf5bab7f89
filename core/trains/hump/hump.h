#pragma once

#include "core/trains/hump/hump_route.h"
#include "core/trains/physics.h"
#include "core/trains/shunting.h"

namespace yardwright {

/// A crest and all that lies beyond it.
struct Hump {
    Railway railway; ///< At least the edges of the routes and of the approach have their pieces.
    RailSpot crest;  ///< It faces the sorting tracks.
    std::vector<HumpLeg> approach;
    std::vector<HumpRoute> routes;
    std::vector<double> foulingLengths; ///< For each of the railway's points that a route passes.
    HumpSettings settings;
    RunningSettings running;
};

/// Both are four-axle open wagons, 14.04 m long.
Wagon hardRollerOf(const HumpSettings& settings);
Wagon easyRollerOf(const HumpSettings& settings);

} // namespace yardwright
