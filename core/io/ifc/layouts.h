#pragma once

#include "core/io/ifc/step_file.h"
#include "core/track/track.h"

namespace yardwright::ifc {

/// One of an alignment's three layouts. IFC holds each twice: as design figures, and as curves to draw. Both lists end
/// in a segment of no length.
struct Layout {
    std::vector<std::string> parameters;
    std::vector<std::string> curves;
};

Layout horizontalOf(StepFile& file, const Alignment& plan);
Layout verticalOf(StepFile& file, const Profile& profile);

/// It has no curves.
Layout cantOf(StepFile& file, const Track& track);

} // namespace yardwright::ifc
