#pragma once

#include "core/scene/scene.h"

namespace yardwright {

// Unlike drawing by hand, a construction keeps to the scene's rules. One that cannot says which limit stops it.

/// Joins two ends by the best straight, curve or S-curve; see `connectionBetween`. Otherwise like `joinTracks`.
Result<Scene> connectEnds(Scene scene, const Port& first, const Port& second);

struct ParallelSpec {
    double spacing = 4.5;
    int count = 1;
};

template <>
const Fields<ParallelSpec>& fieldsOf();

/// Lays tracks beside a stretch of another, on a side as seen towards its end. The first gets the scene's next id.
Result<Scene> addParallelTracks(Scene scene, Id track, const Interval& stretch, Hand side, const ParallelSpec& spec);

/// Leads from a turnout, whose `parent`, `distance`, `facing` and `type` count, to another track, where it puts the
/// opposite turnout. The first turnout gets the scene's next id, and the track between them the one after.
Result<Scene> addCrossover(Scene scene, Turnout turnout, Id other);

} // namespace yardwright
