// The crowd's tables and settings, as both scene files and scenario files hold them.
#pragma once

#include "core/io/json/json.h"
#include "core/scene/scene.h"

#include <array>

namespace yardwright {

/// In the order of `forEachCrowdTable`.
inline constexpr std::array<std::string_view, 14> crowdTableKeys{
    "storeys", "floors",    "obstacles",      "walls",          "platforms", "stairs",  "gates",
    "exits",   "waypoints", "counting_lines", "counting_areas", "groups",    "sources", "trains"};

inline constexpr std::string_view crowdSettingsKey = "crowd_settings";

/// Adds nothing for a scene without a crowd whose settings are the usual ones. `keyOfCar` files a train's type of car.
void addCrowd(Json& root, const Scene& scene, const std::function<std::string(const VehicleType&)>& keyOfCar);

/// What the rest of the file decides about a row.
struct RowContext {
    std::function<Id(const Json& row)> claimId;
    std::function<VehicleType(const Json& row)> carOf;
};

/// Fills the crowd's tables and settings of a scene that has its tracks. Throws a Refusal.
void readCrowd(const Json& root, const RowContext& context, Scene& scene);

} // namespace yardwright
