#pragma once

#include "core/camera/snapping.h"

namespace yardwright {

/// The dimension or call-out whose line or words are at the pointer. These lie over everything else.
Id noteAt(const Scene& scene, const Pointer& pointer);

/// Whether the pointer is on a call-out's words, whose size is estimated.
bool onWordsOf(const Callout& callout, const Pointer& pointer);

/// The underlay with a line at the pointer, or else the picture with its edge there. Locked ones are passed over.
Id backgroundAt(const Scene& scene, const Pointer& pointer);

/// A corner, an end or a crossing of the underlays' lines near the pointer, or else the nearest point on one of them.
std::optional<Snap> snapToUnderlays(const Scene& scene, const Pointer& pointer);

/// Snaps to what is measured from and pointed at: track ends, toes, heels and fouling points; an underlay's corners;
/// the place on a track that is square to `from`; a centre line; an underlay's line; the grid. Control turns it off.
Snap snapToMeasure(const Scene& scene, const Pointer& pointer, const std::optional<Vec2>& from = {});

} // namespace yardwright
