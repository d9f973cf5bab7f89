#pragma once

#include "core/scene/meshes.h"

#include <QPixmap>

namespace yardwright {

/// A square picture of the mesh standing upright, in its materials' plain colours. It needs no OpenGL.
QPixmap meshPicture(const MeshAsset& mesh, int side, double pixelRatio);

} // namespace yardwright
