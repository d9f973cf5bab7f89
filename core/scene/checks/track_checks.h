#pragma once

#include "core/scene/checks/finding.h"

#include <span>

namespace yardwright {

/// Looks at one track, and at no more of the scene than `SceneDiff::staleTracks` covers.
using TrackCheck = void (*)(const Scene&, const Track&, std::vector<Finding>&);

void checkVerticalRadius(const Scene& scene, const Track& track, std::vector<Finding>& findings);
void checkVerticalOverlap(const Scene& scene, const Track& track, std::vector<Finding>& findings);
void checkGradient(const Scene& scene, const Track& track, std::vector<Finding>& findings);
void checkPlanRadius(const Scene& scene, const Track& track, std::vector<Finding>& findings);
void checkTurnoutLevels(const Scene& scene, const Track& track, std::vector<Finding>& findings);
void checkPorts(const Scene& scene, const Track& track, std::vector<Finding>& findings);
void checkReverseCurves(const Scene& scene, const Track& track, std::vector<Finding>& findings);
void checkDiamonds(const Scene& scene, const Track& track, std::vector<Finding>& findings);
void checkFouledVehicles(const Scene& scene, const Track& track, std::vector<Finding>& findings);

/// Metres by which the two tracks of a diamond may differ in level.
inline constexpr double diamondLevelTolerance = 0.01;

inline constexpr std::array<TrackCheck, 9> trackChecks{checkVerticalRadius, checkVerticalOverlap, checkGradient,
                                                       checkPlanRadius,     checkTurnoutLevels,   checkPorts,
                                                       checkReverseCurves,  checkDiamonds,        checkFouledVehicles};

/// An error at a distance of a track, still without message, value or limit.
Finding findingAt(std::string rule, const Track& track, double distance, const Pick& object);

/// Such as "on a hump".
std::string_view phraseFor(TrackClass trackClass);

/// A gradient point of some track.
struct PointOwner {
    Id track = Id::None;
    std::size_t index = 0;
};

/// The parent's gradient point that a branch's is a copy of, through sharing levels or lying in the turnout.
std::optional<PointOwner> inheritedFrom(const Scene& scene, const Track& track, std::size_t index);

/// A fix that sets the radius of a gradient point, on the track that it is inherited from if it is.
Fix radiusFix(std::string label, const Scene& scene, PointOwner point, double radius);

} // namespace yardwright
