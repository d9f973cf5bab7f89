#pragma once

#include "editor/tools/sheet_builder.h"

#include <optional>

namespace yardwright {

/// The rows of a generated yard, a diamond or a retarder; nothing for any other object.
std::optional<SheetBuilder> yardObjectSheet(const Scene& scene, Id id);

/// A track's row in the table of tracks.
SheetBuilder trackRow(const Scene& scene, Id track, const VehicleType& wagon);

/// The figures that mean something for a form of yard, the form first.
std::vector<std::string_view> yardKeysFor(YardForm form);

/// After a change of form: a ladder gives up symmetrical turnouts, and a fan takes them if there is room.
YardSpec withUsualTurnouts(YardSpec spec, YardForm before);

} // namespace yardwright
