#pragma once

#include "core/drawing/solid/mesh.h"

namespace yardwright {

/// The mesh with all vertices in each cube of a grid drawn together, and without the triangles that then have no area
/// (vertex clustering, Rossignac and Borrel). The mesh must lie within 500 cells of its origin.
Mesh coarsened(const Mesh& mesh, double cell);

} // namespace yardwright
