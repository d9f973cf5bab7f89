#pragma once

#include "core/io/json/json.h"
#include "core/scene/scene.h"

#include <array>

namespace yardwright {

inline constexpr std::array<std::string_view, 6> siteKeys{"layers",     "pictures", "underlays",
                                                          "dimensions", "callouts", "title_block"};

/// Adds the layer to an object's row, unless it is None.
void addLayerId(Json& object, Id layer);
Id layerIdIn(const Json& row);

/// Paths are relative to the scene's file.
void addSite(Json& root, const Scene& scene, const std::filesystem::path& sceneFile);

/// `claimId` gives a row's id once it has checked it. Pictures and underlays have no contents yet. Throws a Refusal.
void readSite(const Json& root, const std::function<Id(const Json&)>& claimId, const std::filesystem::path& sceneFile,
              Scene& scene);

} // namespace yardwright
