#pragma once

#include "core/geometry/mesh_index.h"
#include "core/spheres/sphere_tree.h"

#include <functional>

namespace yardwright {

/// Tells how boxes lie to a mesh's solid. They come one beside the next, so it remembers what it learnt for the last.
class SolidProbe {
public:
    /// Below this winding number a point is plainly outside. Between it and 0.5 the point is near an opening, where
    /// the inside ends without a face.
    static constexpr double plainlyOutside = 0.15;

    /// The mesh must have triangles.
    explicit SolidProbe(const MeshIndex& mesh) : mesh_(mesh), lastFace_(mesh.mesh().triangle(0)) {}

    enum class Lie { Outside, Inside, AcrossFaces, AcrossOpening };

    Lie lieOf(const Box3& box);

    /// Calls `visit` with the corners of each triangle's part in the box, for as long as that returns true. It passes
    /// over the faces within bounds for which `settled` is true.
    bool allFaceParts(const Box3& box, const std::function<bool(const Box3&)>& settled,
                      const std::function<bool(std::span<const Vec3>)>& visit, std::size_t node = 0) const;

private:
    const MeshIndex& mesh_;
    Triangle lastFace_;
    Sphere outside_; ///< Holds no face and none of the solid.
};

std::array<Vec3, 8> cornersOf(const Box3& box);

} // namespace yardwright
