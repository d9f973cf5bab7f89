#pragma once

#include "core/io/dxf/drawing.h"

namespace yardwright::dxf {

/// Metres. Ends that are no further apart were meant to meet.
inline constexpr double widestSlip = 0.1;

struct JoinedPaths {
    std::vector<Path> paths;
    int slips = 0; ///< Ends that missed each other by more than a millimetre.
    double widest = 0.0;
    int lineOfWidest = 0;
};

/// Drops what is drawn twice, joins lines end to end, and closes those that come round to their start.
JoinedPaths joined(const std::vector<Path>& paths);

} // namespace yardwright::dxf
