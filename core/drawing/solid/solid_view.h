#pragma once

#include "core/camera/orbit_camera.h"
#include "core/drawing/solid/draw_list.h"
#include "core/drawing/solid/solid_scene.h"
#include "core/scene/selection.h"

namespace yardwright {

/// What the camera sees of the scene, in no more detail than its pixels can show.
SolidDrawList drawSolids(SolidScene& solids, const OrbitCamera& camera, const Selection& selection = {},
                         Id hover = Id::None);

} // namespace yardwright
