#pragma once

#include "editor/cli/commands.h"

namespace yardwright::cli {

/// What the flags of `spheres fit` and `spheres inspect` come to. Lengths are in the mesh's unit.
struct SphereOptions {
    FitOptions fit;
    SphereExport output;
    int threads = 0;
    bool needsUnit = false; ///< The result depends on what the mesh's unit is.
};

/// Checks all that can be known before the fit, the output's format included if there is an output.
Result<SphereOptions> sphereOptionsOf(const Request& request, const MeshAsset& mesh);

} // namespace yardwright::cli
