#pragma once

#include "core/scene/scene.h"
#include "core/track/bend.h"

#include <functional>

namespace yardwright {

// Each point but the ends is a corner, rounded by the curve, or by a tighter one where that has no room.

/// A new level siding through two points or more. It gets the scene's next id.
Result<Scene> layTrack(Scene scene, const std::vector<Vec2>& points, const CurveSpec& curve, double level = 0.0);

/// Lengthens a track from an end that is not connected, through one point or more, on its last gradient.
/// A buffer stop moves to the new end. A generated yard's track is continued by a new one, with the scene's next id.
Result<Scene> extendTrack(Scene scene, const Port& port, const std::vector<Vec2>& points, const CurveSpec& curve);

/// Makes one track of two, laying track through the points, if any, between ends that lie apart. It keeps the first
/// one's id, name and direction. The ends must be unconnected, or jointed to each other. A track joined to itself
/// becomes a loop with one joint, and a generated yard's track is only jointed to the other.
Result<Scene> joinTracks(Scene scene, const Port& first, const Port& second, const std::vector<Vec2>& via = {},
                         const CurveSpec& curve = {});

/// Gives the line from one end to another. Both poses head away from their tracks.
using LinePlanner = std::function<Result<Alignment>(const Pose&, const Pose&)>;

/// As `joinTracks`, with the line between ends that lie apart from a planner.
Result<Scene> joinTracksAlong(Scene scene, const Port& first, const Port& second, const LinePlanner& planner);

/// Lengthens the track straight on, or cuts it back, at an end that is not connected.
Result<Scene> setTrackLength(Scene scene, Id track, double length);

} // namespace yardwright
