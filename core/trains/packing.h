#pragma once

#include "core/trains/vehicle.h"

#include <span>

namespace yardwright {

/// Couplers closer than this, in metres, touch.
inline constexpr double couplerPlay = 1e-3;

/// Moves vehicles, which keep their order, until none overlaps another and all are within the room. The one at `firm`
/// pushes the others and moves only if it must. False, with nothing moved, if they are too long for the room.
bool pack(std::span<Vehicle> vehicles, const Interval& room, std::size_t firm = 0);

double totalLength(std::span<const Vehicle> vehicles);

/// Splits vehicles that are in order into rakes that stand coupler to coupler.
std::vector<std::span<Vehicle>> rakesOf(std::span<Vehicle> vehicles);

/// From the first one's outer coupler to the last one's.
Interval extentOf(std::span<const Vehicle> vehicles);

void shift(std::span<Vehicle> vehicles, double metres);

} // namespace yardwright
