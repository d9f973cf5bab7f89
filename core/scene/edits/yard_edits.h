#pragma once

#include "core/scene/scene.h"

namespace yardwright {

/// Generates a level yard whose lead starts at the pose. The yard gets the scene's next id.
Result<Scene> addYard(Scene scene, const YardSpec& spec, const Pose& start, double level = 0.0);

/// The same from an end that is not connected, on that track's last gradient and with its gauge.
Result<Scene> addYard(Scene scene, const YardSpec& spec, const Port& from);

/// Generates a yard again about its first toe. Its tracks keep their names and what is on them, and take the levels of
/// the first; their plans are replaced. Tracks that are jointed to it follow. Fails if a track that would go holds
/// anything.
Result<Scene> changeYard(Scene scene, Id yard, const YardSpec& spec);

/// The turnout at which the lead divides.
const Turnout& firstTurnoutOf(const Scene& scene, const Yard& yard);

/// Gradients away from the lead.
struct YardGradients {
    double throat = 0.0; ///< From the first toe to where all tracks are parallel.
    double tracks = 0.0;
};

Result<YardGradients> gradientsOf(const Scene& scene, const Yard& yard);

/// Gives all of a yard's tracks these gradients. The lead keeps its levels up to a little before the first toe.
Result<Scene> setYardGradients(Scene scene, Id yard, const YardGradients& gradients);

} // namespace yardwright
