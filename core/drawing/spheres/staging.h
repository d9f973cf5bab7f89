#pragma once

#include "core/camera/ray.h"
#include "core/drawing/solid/mesh.h"
#include "core/spheres/fit_options.h"

namespace yardwright {

/// Stands a mesh upright in the middle of the studio, at one size whatever its own. The camera and the graphics card
/// then meet the same numbers for a screw, a wagon, and a building at map coordinates.
class Staging {
public:
    /// Of the mesh's box, once staged.
    static constexpr double diagonal = 1000.0;

    Staging(const Box3& bounds, UpAxis up);

    /// Units of the stage to one of the mesh.
    [[nodiscard]] double scale() const { return scale_; }

    /// Turns the mesh's directions into the stage's.
    [[nodiscard]] const Eigen::Matrix3d& axes() const { return axes_; }

    [[nodiscard]] Vec3 toStage(const Vec3& point) const { return scale_ * (axes_ * (point - middle_)); }
    [[nodiscard]] Box3 toStage(const Box3& box) const { return Box3(toStage(box.min())).extend(toStage(box.max())); }
    [[nodiscard]] Vec3 toMesh(const Vec3& point) const { return middle_ + axes_.transpose() * point / scale_; }
    [[nodiscard]] Ray toMesh(const Ray& ray) const { return {toMesh(ray.origin), axes_.transpose() * ray.direction}; }

    /// As `toStage`.
    [[nodiscard]] Place place() const;

private:
    Vec3 middle_ = Vec3::Zero();
    double scale_ = 1.0;
    Eigen::Matrix3d axes_;
};

} // namespace yardwright
