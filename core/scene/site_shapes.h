// Where the parts of the site lie in plan.
#pragma once

#include "core/geometry/linework.h"
#include "core/geometry/segments.h"
#include "core/scene/scene.h"

namespace yardwright {

/// Whether the id is that of a picture, an underlay, a dimension or a call-out.
bool isOnSite(const Scene& scene, Id id);

/// From the drawing's own coordinates to the plan.
Eigen::Affine2d placementOf(const Underlay& underlay);

/// Those of the drawing's layers that are not hidden.
std::vector<const Linework::Sheaf*> shownLayersOf(const Underlay& underlay);

/// The points that are measured between.
Segment spanOf(const Dimension& dimension);

/// The line that carries the figure.
Segment lineOf(const Dimension& dimension);
std::string figureOf(const Dimension& dimension);

/// From the place to the middle of the words.
Segment lineOf(const Callout& callout);

// One line through all that the object covers: for a picture or an underlay, round its edge.
std::vector<Vec2> traceOf(const SitePicture& picture);
std::vector<Vec2> traceOf(const Underlay& underlay);
std::vector<Vec2> traceOf(const Dimension& dimension);
std::vector<Vec2> traceOf(const Callout& callout);

/// Empty for any other kind of object.
std::vector<Vec2> siteTraceOf(const Scene& scene, Id id);

/// Empty likewise. Only a call-out has a level; the rest are at that of the first track's start.
Box3 siteBoundsOf(const Scene& scene, Id id);

/// The box round the rest of a scene, grown to hold its dimensions and call-outs. Pictures and underlays are often far
/// larger than the yard, so they count only if there is nothing else.
Box3 withSite(const Scene& scene, Box3 rest);

} // namespace yardwright
