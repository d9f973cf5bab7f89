// Steps of an edit, by which platforms and their trains keep their places while their track changes.
#pragma once

#include "core/scene/network.h"
#include "core/track/track_parts.h"

namespace yardwright {

/// Hands the track's platforms to where `to` leads: those whose middles lie at or beyond a distance, or with 0, all.
void handOverPlatforms(Scene& draft, Id track, double from, const Continuation& to);

/// Each platform keeps its length, and its middle goes where the map takes it.
void remapPlatforms(Scene& draft, Id track, const DistanceMap& map);

/// The platform slid along its track, as far as the motion takes its middle that way.
Platform slidAlong(const Scene& scene, Platform platform, const Motion& motion);

} // namespace yardwright
