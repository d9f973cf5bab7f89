#pragma once

#include "core/drawing/solid/mesh.h"

#include <Qt3DRender/QAbstractTexture>

namespace yardwright {

/// Decodes a textured mesh's picture. One that cannot be read gives the plain colour of the mesh's paint.
Qt3DRender::QAbstractTexture* makeTexture(const Mesh& mesh);

} // namespace yardwright
