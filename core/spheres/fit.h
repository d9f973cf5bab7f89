#pragma once

#include "core/base/progress.h"
#include "core/geometry/mesh_index.h"
#include "core/spheres/fit_options.h"
#include "core/spheres/sphere_tree.h"

namespace yardwright {

/// How a fit runs. None of this changes its result.
struct FitRun {
    Progress progress;
    int threads = 0;     ///< 0 uses every core.
    bool vectors = true; ///< Use the processor's widest vector instructions.

    /// Called on the working thread with the tree so far, each time that a level is finished. May be empty.
    std::function<void(const SphereTree&)> levelDone;
};

/// A tree whose every level is proven to cover the mesh. Fails for bad options, a mesh with no extent, or if cancelled.
Result<SphereTree> fitSpheres(const MeshIndex& mesh, const FitOptions& options, const FitRun& run = {});

/// The same by the tight method, keeping the pinned spheres of `old` on their levels. They count towards the options'
/// numbers, and may get other parents.
Result<SphereTree> refitSpheres(const MeshIndex& mesh, const SphereTree& old, const FitOptions& options,
                                const FitRun& run = {});

} // namespace yardwright
