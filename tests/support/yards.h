#pragma once

#include "core/scene/scene.h"

namespace yardwright {

Id idOf(const Scene& scene, std::string_view name);
const VehicleType& vehicleType(std::string_view name);

/// One level siding, "Track 1", running east from the origin.
Scene straightYard(double length = 500.0);

/// Adds a turnout on an eastward straight, and a siding that runs beside it at an offset, positive to the north.
Scene withSiding(Scene scene, Id parent, double toe, double offset, double length);

/// "Track 1" runs 700 m east over a hump at 120 m. "Track 2" and "Track 3" branch off at 300 m and 340 m, and lie 9 m
/// north and 9 m south of it. All end in buffer stops, and a DE10 and three wagons stand on "Track 2". No findings.
Scene humpYard();

const TurnoutType& turnoutType(std::string_view name);

/// The scene without the rules that format version 3 added.
Scene withEarlyRules(Scene scene);

/// Each finding as "rule: object: message".
std::vector<std::string> findingTexts(const Scene& scene);

/// Copies of a five-track yard with a hump and wagons, side by side, with `tracks` tracks in all.
Scene yardOf(int tracks);

} // namespace yardwright
