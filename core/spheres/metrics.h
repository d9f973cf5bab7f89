#pragma once

#include "core/base/progress.h"
#include "core/geometry/mesh_index.h"
#include "core/spheres/sphere_tree.h"

namespace yardwright {

/// How far one sphere sticks out where no other hides it, and at which point of it.
struct Protrusion {
    double distance = 0.0;
    Vec3 place = Vec3::Zero();
};

/// How well the union of one level's spheres matches a mesh, whatever their ancestors. It is measured on seeded
/// samples, so the worst figures are lower bounds; `checkCover` gives the proof. Lengths are in the mesh's unit.
struct LevelMetrics {
    std::size_t spheres = 0;
    double uncovered = 0.0; ///< The share of surface samples and vertices more than 1e-5 diagonals outside the union.
    double worstGap = 0.0;

    // From the union's boundary to the mesh, where that boundary is outside the solid. The mean is by area.
    double worstProtrusion = 0.0;
    double meanProtrusion = 0.0;

    std::size_t worstSphere = 0;
    std::vector<Protrusion> protrusions; ///< For each sphere; 0 for one that is hidden or wholly inside.
};

/// Both fail only if cancelled. The mesh must have triangles.
Result<LevelMetrics> measureLevel(const MeshIndex& mesh, const SphereLevel& level, const Progress& progress = {});
Result<std::vector<LevelMetrics>> measureTree(const MeshIndex& mesh, const SphereTree& tree,
                                              const Progress& progress = {});

/// Only the protrusions of `measureLevel`.
std::vector<Protrusion> protrusionsOf(const MeshIndex& mesh, const SphereLevel& level, const std::stop_token& stop);

/// The share of a few thousand surface samples that lie in no sphere of the level. Quick, for telling frames apart.
double roughlyUncovered(const MeshIndex& mesh, const SphereLevel& level);

} // namespace yardwright
