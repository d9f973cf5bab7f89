// What the timetable comes to at one platform. This also defines `doorsOf` and `trainsAt` of crowd_scenario.h.
#pragma once

#include "core/scene/platform_line.h"

namespace yardwright {

struct TrainStop {
    const Train* train = nullptr;
    double clearing = 0.0; ///< As in `crowd::Call`.
};

/// By arrival. It must not outlive the scene.
std::vector<TrainStop> stopsAt(const Scene& scene, const Platform& platform);

/// The least gap in metres between the standing train's side and the platform's edge; negative where they overlap.
/// Nothing if no car stands beside the platform.
std::optional<double> gapOf(const Scene& scene, const Train& train);

} // namespace yardwright
