#pragma once

#include "core/crowd/frame.h"
#include "core/scene/scene.h"

#include <span>

namespace yardwright {

/// The scene's crowd, with platforms turned into floors and trains into doors.
crowd::Scenario scenarioOf(const Scene& scene);

/// False only if both scenes surely have the same scenario. It compares no shapes, so it is quick.
bool crowdMayDiffer(const Scene& before, const Scene& after);

Polygon outlineOf(const Scene& scene, const Platform& platform);

/// The doors of the standing train that open onto its platform.
std::vector<crowd::Door> doorsOf(const Scene& scene, const Train& train);

/// A timetabled train at one moment.
struct RunningTrain {
    Id train = Id::None;
    std::vector<Vehicle> cars; ///< Those that are on the track, ready for `stanceOf`. They have the train's id.
    bool doorsOpen = false;
};

/// Where the trains are, by the records of a run or, where it has none, by the timetable.
std::vector<RunningTrain> trainsAt(const Scene& scene, std::span<const crowd::CallRecord> records, double time);

} // namespace yardwright
