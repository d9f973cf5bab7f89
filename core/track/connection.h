#pragma once

#include "core/track/alignment.h"
#include "core/track/rules.h"

namespace yardwright {

/// The line from one pose to another that is easiest to run over: a straight; or else the widest single arc with a
/// straight at one end; or else the widest pair of reverse curves, with the straight between them that the rules ask
/// for. Fails, naming the limit, if the class allows none of these. `end` heads onwards.
Result<Alignment> connectionBetween(const Pose& start, const Pose& end, const RuleSet& rules, TrackClass trackClass);

/// Elements laid from a pose, each given by its length and its curvature.
Alignment laidFrom(const Pose& start, std::initializer_list<std::pair<double, double>> pieces);

} // namespace yardwright
