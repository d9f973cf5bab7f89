#pragma once

#include "core/geometry/segments.h"
#include "core/scene/selection.h"

namespace yardwright {

/// Adds a picture, an underlay, a dimension or a call-out, or replaces the one with its id. A new one gets the scene's
/// next id, and a name like its own that nothing else has.
template <typename Object>
Result<Scene> putOnSite(Scene scene, Object object);

/// The same between other points, with its line as far aside.
Dimension spanning(Dimension dimension, const Segment& span);

/// The same with another line from its place to its words.
Callout along(Callout callout, const Segment& line);

/// The level of the nearest track, or 0 if there is none.
double levelNear(const Scene& scene, const Vec2& point);

/// Scales, turns and moves a picture or an underlay so that two of its points come to lie on two others.
Result<Scene> fitByTwoPoints(Scene scene, Id id, const Segment& from, const Segment& to);

/// Moves those of the objects that are parts of the site.
Result<Scene> moveOnSite(Scene scene, const Selection& selection, const Motion& motion);

} // namespace yardwright
