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
    std::size_t switches = 0;         ///< Turnouts and slips, one each.
    std::size_t bufferStops = 0;
    std::size_t vehicles = 0;
};

SceneSummary summaryOf(const Scene& scene);

struct StoreySummary {
    Id id = Id::None;
    std::string name;
    double level = 0.0;
    double walkableArea = 0.0; ///< Square metres.
};

struct CrowdSummary {
    std::vector<StoreySummary> storeys; ///< From the lowest up.
    double people = 0.0;                ///< From all sources and trains; from random sources, on average.
};

/// It combines each storey's shapes, so it is too slow to call at every step of a drag.
Result<CrowdSummary> crowdSummaryOf(const Scene& scene);

} // namespace yardwright
