#pragma once

#include "core/geometry/mesh_index.h"
#include "core/spheres/sphere_tree.h"

namespace yardwright::tight {

/// The fit's own coordinates: about the middle of the mesh's box, in units of its diagonal.
struct UnitFrame {
    explicit UnitFrame(const MeshIndex& mesh) : middle(mesh.bounds().center()), scale(mesh.diagonal()) {}

    Vec3 middle;
    double scale;

    [[nodiscard]] Vec3 toUnit(const Vec3& point) const { return (point - middle) / scale; }
    [[nodiscard]] Vec3 toMesh(const Vec3& point) const { return middle + scale * point; }

    /// The fit knows no padding, so that comes off here and goes back on there.
    [[nodiscard]] Sphere toUnit(const Sphere& sphere, double padding) const {
        return {toUnit(sphere.centre), (sphere.radius - padding) / scale};
    }
    [[nodiscard]] Sphere toMesh(const Sphere& sphere, double padding) const {
        return {toMesh(sphere.centre), sphere.radius * scale + padding};
    }
};

} // namespace yardwright::tight
