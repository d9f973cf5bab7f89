#pragma once

#include "core/drawing/solid/draw_list.h"
#include "core/geometry/mesh_index.h"

namespace yardwright {

/// Where the plane cuts the mesh's triangles, in no order.
std::vector<Line> sectionOf(const MeshIndex& mesh, const Plane& plane);

} // namespace yardwright
