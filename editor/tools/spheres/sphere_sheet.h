#pragma once

#include "core/base/property.h"
#include "editor/tools/spheres/sphere_editor.h"

namespace yardwright {

/// The properties of the selected spheres as they are on show; with none selected, those of the fit and its mesh.
PropertySheet sphereSheet(SphereEditor& editor, const SphereScene& shown);

} // namespace yardwright
