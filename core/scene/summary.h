#pragma once

#include "core/scene/scene.h"

namespace yardwright {

struct TrackSummary {
    Id id = Id::None;
    std::string name;
    double length = 0.0;
    double usableLength = 0.0; ///< The longest stretch that fouls no turnout.
    std::size_t vehicles = 0;
};

struct SceneSummary {
    std::vector<TrackSummary> tracks; ///< In order of id.
    double trackLength = 0.0;         ///< Of all tracks. A turnout's legs are parts of its two tracks.
    std::size_t switches = 0;
    std::size_t bufferStops = 0;
    std::size_t vehicles = 0;
};

SceneSummary summaryOf(const Scene& scene);

} // namespace yardwright
