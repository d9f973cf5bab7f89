// Finding the files of meshes, pictures and underlays again.
#pragma once

#include "core/io/formats.h"

namespace yardwright {

struct MissingFile {
    Id owner = Id::None; ///< A mesh, a picture or an underlay.
    std::filesystem::path path;
};

/// Those that were not there, or could not be read, when the scene was opened.
std::vector<MissingFile> missingFiles(const Scene& scene);

/// Once the file that was at `from` has been found at `to`, relinks the missing ones that moved with it: to the same
/// place as seen from it, or else into its folder, if no other of the scene's files had that name. Each that is still
/// missing gets a warning. Fails only if cancelled.
Result<LoadedScene> withMovedFiles(Scene scene, const std::filesystem::path& from, const std::filesystem::path& to,
                                   const Progress& progress = {});

} // namespace yardwright
