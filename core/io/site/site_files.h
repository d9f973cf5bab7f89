// The files that lie under a plan.
#pragma once

#include "core/io/formats.h"

namespace yardwright {

/// Lower case, with the dot.
const std::vector<std::string>& pictureExtensions();
bool isPictureFile(const std::filesystem::path& path);

struct LoadedPicture {
    SitePicture picture;
    bool placed = false; ///< By a world file. Otherwise it lies about the origin, at a metre to the pixel.
    std::vector<Error> warnings;
};

struct LoadedUnderlay {
    Underlay underlay; ///< In the drawing's own coordinates.
    std::vector<Error> warnings;
};

/// A world file that cannot be used gives a warning.
Result<LoadedPicture> loadPicture(const std::filesystem::path& path, const Progress& progress = {});

/// The options give its unit and its encoding.
Result<LoadedUnderlay> loadUnderlay(const std::filesystem::path& path, const ImportOptions& options = {},
                                    const Progress& progress = {});

// Each adds the object on a new layer of its own, so that it can be hidden and locked. It gets the scene's last id.
Result<Scene> addPicture(Scene scene, SitePicture picture);
Result<Scene> addUnderlay(Scene scene, Underlay underlay);

// A scene of nothing else.
Result<LoadedScene> importPicture(const std::filesystem::path& path, const Progress& progress);
Result<LoadedScene> importUnderlay(const std::filesystem::path& path, const ImportOptions& options,
                                   const Progress& progress);

/// Reads the files of a scene's pictures and underlays. One that is missing gives a warning, and keeps its place.
Result<LoadedScene> withSiteFiles(LoadedScene loaded, const Progress& progress);

/// Gives a picture or an underlay another file, in the same place.
Result<LoadedScene> relinked(Scene scene, Id id, const std::filesystem::path& path, const Progress& progress = {});

/// Fails if an output is the file of a picture or an underlay.
Result<void> protectSiteFiles(const Scene& scene, const std::vector<std::filesystem::path>& outputs);

} // namespace yardwright
