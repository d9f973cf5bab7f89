#pragma once

#include "core/io/formats.h"

namespace yardwright {

/// Copies the files of a scene's meshes, pictures and underlays into a folder, and saves the scene there as `name`,
/// with paths that stay inside. The scene is the first of the files. One that is missing gives a warning, and keeps a
/// place in the folder. The folder must be new or empty, and after a failure or cancellation is as it was.
Result<ExportedFiles> packScene(const Scene& scene, const std::filesystem::path& folder, const std::string& name,
                                const Progress& progress = {});

/// The folder if it is empty, or else a new one in it that is named after the scene.
std::filesystem::path freeFolderIn(const std::filesystem::path& folder, const std::string& name);

} // namespace yardwright
