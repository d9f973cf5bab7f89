#pragma once

#include "core/io/json/json.h"
#include "core/track/track.h"

namespace yardwright {

/// Adds everything of the track but its id to an object.
void addTrack(Json& object, const Track& track);

/// The track, without its id. Throws a Refusal.
Track readTrack(const Json& object);

} // namespace yardwright
