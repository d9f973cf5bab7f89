#pragma once

#include "core/geometry/mesh_index.h"
#include "core/spheres/fit_options.h"

namespace yardwright {

/// What the spheres of a level must cover, and where they may lie, once the padding is taken off their radii.
struct Duty {
    /// The root answers to no floor.
    Duty(const MeshIndex& meshIndex, const FitOptions& options, std::size_t level);

    const MeshIndex* mesh;
    bool solid;
    double padding;
    Vec3 up;
    double floor;      ///< Along `up`; minus infinity if there is none.
    double excusedTo;  ///< What lies lower need not be covered.
    double finestSize; ///< The proof cuts no piece that is this small.
    double margin;     ///< Spheres grow so much more than they need to, so that no rounding opens a gap.

    [[nodiscard]] bool excuses(const Vec3& point) const { return up.dot(point) < excusedTo; }
};

/// The options' floor gap, or if they give none, the usual one for a mesh with this diagonal.
double floorGapOf(const FitOptions& options, double diagonal);

/// Says why no spheres can be fitted to the mesh like this, if so.
Result<void> checkFittable(const MeshIndex& mesh, const FitOptions& options = {});

} // namespace yardwright
