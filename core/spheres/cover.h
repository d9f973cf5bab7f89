#pragma once

#include "core/base/progress.h"
#include "core/geometry/mesh_index.h"
#include "core/spheres/fit_options.h"
#include "core/spheres/sphere_tree.h"

namespace yardwright {

/// What one level fails to cover.
struct CoverReport {
    /// Every triangle, and for solid cover the inside, was cut into pieces that each lie in one chain of spheres.
    bool proven = true;

    /// Small pieces of the surface that have a point outside every chain, for marking on the mesh.
    std::vector<Triangle> gaps;

    /// For solid cover, small boxes of the inside that have such a point.
    std::vector<Box3> voids;

    /// The point found farthest from being covered, and by how much in the mesh's unit. Only if not proven.
    Vec3 worstPlace = Vec3::Zero();
    double worstGap = 0.0;

    /// How many of the level's spheres reach below the options' floor. That is no gap, so `proven` leaves it aside.
    std::size_t belowFloor = 0;
};

/// Proves that a level covers what the options ask for (surface or solid, padding, all but the floor's gap), or says
/// where it does not. A gap on one level is a gap on all below it. Fails only if cancelled.
Result<CoverReport> checkCover(const MeshIndex& mesh, const SphereTree& tree, std::size_t level,
                               const FitOptions& options, const Progress& progress = {});

/// Grows the spheres that need it least until every level is proven. Pinned ones stay as they are; where they alone
/// could close a gap, it fails and says so.
Result<SphereTree> closeGaps(const MeshIndex& mesh, SphereTree tree, const FitOptions& options,
                             const Progress& progress = {});

} // namespace yardwright
