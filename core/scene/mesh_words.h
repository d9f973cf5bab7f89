#pragma once

#include "core/scene/meshes.h"

namespace yardwright {

/// "2,236 triangles, 3 materials".
std::string contentsOf(const Model& model);

/// "9.26 × 2.25 m, 2.73 m high", or in millimetres for a small one.
std::string sizeOf(const MeshAsset& mesh, double scale = 1.0);

} // namespace yardwright
