#include "core/drawing/spheres/staging.h"

#include "core/scene/meshes.h"

namespace yardwright {

Staging::Staging(const Box3& bounds, UpAxis up) : axes_(MeshAsset{.up = up}.upright().linear()) {
    if (!bounds.isEmpty()) {
        middle_ = bounds.center();
        scale_ = bounds.diagonal().norm() > 0.0 ? diagonal / bounds.diagonal().norm() : 1.0;
    }
}

Place Staging::place() const {
    return Place(Eigen::Matrix3d(scale_ * axes_)) * Eigen::Translation3d(-middle_);
}

} // namespace yardwright
