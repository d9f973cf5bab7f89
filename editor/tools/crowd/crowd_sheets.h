#pragma once

#include "core/drawing/crowd/crowd_look.h"
#include "editor/tools/sheet_builder.h"

namespace yardwright {

/// The rows of a crowd object, or of one of its corners. None if the pick is of anything else.
SheetBuilder crowdSheet(const Scene& scene, const Pick& pick);

/// The walking model with its profile and every parameter, and the settings of a run.
SheetBuilder modelSheet(const Scene& scene);

/// What the look's selected person is doing, and why.
SheetBuilder personSheet(const Scene& scene, const CrowdLook& look);

} // namespace yardwright
