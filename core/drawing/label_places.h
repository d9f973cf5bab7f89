// For drawings that set labels along the track, as paper and CAD do, and not level.
#pragma once

#include "core/drawing/plan_symbols.h"

namespace yardwright {

/// The zoom at which all of a plan's symbols and names show, beside centre lines.
inline constexpr double symbolZoom = railScale - 0.1;

bool isCentreLine(const Path& path);

/// The heading of the list's nearest centre line, if one passes within a track's spacing of the point.
std::optional<double> headingAlongRails(const DrawList& list, const Vec2& point);

} // namespace yardwright
