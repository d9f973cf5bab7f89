#pragma once

#include "editor/tools/sheet_builder.h"

namespace yardwright {

/// The rows of a layer, a picture, an underlay, a dimension or a call-out. Nothing for any other object.
std::optional<SheetBuilder> siteSheet(const Scene& scene, Id id);

/// Adds the choice of a layer, if the scene has layers and the pick can be on one.
void addLayerRow(SheetBuilder& sheet, const Scene& scene, const Pick& pick);

} // namespace yardwright
