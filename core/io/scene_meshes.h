#pragma once

#include "core/io/formats.h"

namespace yardwright {

struct LoadedMesh {
    MeshAsset mesh; ///< Without an id.
    std::vector<Error> warnings;
    std::optional<Error> unitDoubt; ///< If it was taken to be in metres, but its size says otherwise.
};

/// Reads a mesh file, and gives it the unit and up axis that the options ask for.
Result<LoadedMesh> loadMesh(const std::filesystem::path& path, const ImportOptions& options,
                            const Progress& progress = {});

/// A scene that holds the mesh, standing as scenery at its file's own coordinates.
Result<LoadedScene> importMesh(const std::filesystem::path& path, const ImportOptions& options,
                               const Progress& progress);

/// Gives each mesh of a scene that was just parsed its model. One that cannot be read stays without, and gets a
/// warning. Fails only if cancelled.
Result<LoadedScene> withModels(Scene scene, const Progress& progress);

} // namespace yardwright
