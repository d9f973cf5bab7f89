// For drawings that set labels along the track, as paper and CAD do, and not level.
#pragma once

#include "core/drawing/draw_list.h"

namespace yardwright {

/// From this zoom, in pixels per metre, a track is two rails on sleepers, and no longer its centre line.
inline constexpr double railZoom = 4.0;

/// Just below that, where all of a plan's symbols and names show.
inline constexpr double symbolZoom = 3.9;

bool isCentreLine(const Path& path);

/// The heading of the list's nearest centre line, if one passes within a track's spacing of the point.
std::optional<double> headingAlongRails(const DrawList& list, const Vec2& point);

} // namespace yardwright
