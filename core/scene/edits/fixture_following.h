#pragma once

#include "core/scene/network.h"
#include "core/track/track_parts.h"

namespace yardwright {

// Steps of an edit that keep diamonds and retarders in their places on a track.

/// After the track's plan has changed.
void remapFixtures(Scene& draft, Id track, const std::function<double(double)>& map);

/// Hands those at or beyond a distance to where `to` leads.
void handOverFixtures(Scene& draft, Id track, double from, const Continuation& to);

/// Moves each diamond to where its tracks now cross, and each retarder onto the track if an end has cut it off.
/// Fails if the tracks of a diamond no longer cross.
Result<void> reseatFixtures(Scene& draft, Id track);

/// The place where two tracks cross that is found by following both from the given distances.
std::optional<std::pair<double, double>> crossingNear(const Track& first, double firstDistance, const Track& second,
                                                      double secondDistance);

/// Makes plain tracks of any generated yard that the track belongs to.
void releaseYardOf(Scene& draft, Id track);

} // namespace yardwright
