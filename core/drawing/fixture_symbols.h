#pragma once

#include "core/drawing/draw_list.h"
#include "core/scene/scene.h"

namespace yardwright {

void drawDiamond(const Scene& scene, const Diamond& diamond, DrawList& list);

/// Only for standing track.
void drawUsableLength(const Scene& scene, const Track& track, DrawList& list);

/// Draws the track's retarders, the diamonds whose first track it is, and for standing track, its usable length.
void drawFixtures(const Scene& scene, const Track& track, DrawList& list);

/// The lines along which a diamond, a retarder or a generated yard is highlighted; none for any other object.
std::vector<std::vector<Vec2>> fixtureTracesOf(const Scene& scene, Id id);

} // namespace yardwright
