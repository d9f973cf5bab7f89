#pragma once

#include "core/drawing/draw_list.h"
#include "core/scene/scene.h"

namespace yardwright {

// One presenter for each kind of object in the plan.
void drawTrack(const Track& track, DrawList& list);
void drawEnds(const Scene& scene, const Track& track, DrawList& list);
void drawTurnout(const Scene& scene, const Turnout& turnout, DrawList& list);
void drawVehicle(const Scene& scene, const Vehicle& vehicle, DrawList& list);
void drawScenery(const Scene& scene, const Scenery& scenery, DrawList& list);

/// Points along a stretch of a plan, at an offset to its left.
std::vector<Vec2> lineAlong(const Alignment& plan, const Interval& stretch, double offset = 0.0);

/// The four corners of a vehicle's body.
std::vector<Vec2> outlineOf(const Scene& scene, const Vehicle& vehicle);

Ink inkOf(TrackClass trackClass);
Ink inkOf(BodyStyle body);

} // namespace yardwright
