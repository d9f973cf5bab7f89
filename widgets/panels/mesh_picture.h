#pragma once

#include "core/scene/meshes.h"

#include <QPixmap>

namespace yardwright {

/// A picture of the mesh standing upright, in its materials' plain colours. It needs no OpenGL.
QPixmap meshPicture(const MeshAsset& mesh, QSize size, double pixelRatio);

} // namespace yardwright
