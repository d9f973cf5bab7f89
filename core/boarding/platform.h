#pragma once

#include "core/crowd/scenario.h"
#include "core/track/track.h"
#include "core/trains/vehicle.h"

namespace yardwright {

/// Seen towards the track's end.
enum class PlatformSide { Left, Right };

/// A floor beside a track, which follows that track's curves and edits.
struct Platform {
    Id id = Id::None;
    std::string name;
    Id storey = Id::None;
    Id track = Id::None;
    double from = 0.0; ///< Distances along the track. What lies beyond the track's ends is left out.
    double to = 120.0;
    PlatformSide side = PlatformSide::Left;
    double width = 6.0;
    double edgeOffset = 1.6; ///< From the centre of the track.

    bool operator==(const Platform&) const = default;
};

/// A row of the timetable: one train's stop at a platform. The first seven scalars are as in `crowd::Call`.
struct Train {
    Id id = Id::None;
    std::string name;
    Id platform = Id::None;
    double arrival = 60.0;
    double leastDwell = 30.0;
    double mostDwell = 90.0;
    int capacity = 960;
    int aboard = 400;
    int alighting = 100;
    Id alightingGroup = Id::None;
    VehicleType car;
    int cars = 6;
    int doorsPerCar = 4;
    double doorWidth = 1.3;
    bool backwards = false;  ///< It runs towards the track's start.
    double stopOffset = 0.0; ///< Of the train's middle from the platform's, towards the track's end.

    [[nodiscard]] double length() const { return cars * car.length; }

    bool operator==(const Train&) const = default;
};

template <>
const Fields<Platform>& fieldsOf();
template <>
const Fields<Train>& fieldsOf();

/// Metres from the rails up to a new platform's storey.
inline constexpr double usualPlatformHeight = 1.1;

} // namespace yardwright
