#pragma once

#include "core/base/progress.h"
#include "core/drawing/sheet/sheet_options.h"
#include "core/scene/scene.h"

#include <filesystem>
#include <map>

namespace yardwright {

struct LoadedScene {
    Scene scene;
    std::vector<Error> warnings; ///< What was odd, mended or left out.
    bool imported = false;       ///< It was not a scene file, so saving must ask for a name.
};

/// What the shapes on a layer of a drawing become.
enum class LayerRole { Ignore, Floor, Obstacle, Wall, Exit, Source, CountingLine, CountingArea };

/// What a mesh, a floor plan or a map does not say itself. No other format takes any of this.
struct ImportOptions {
    std::string encoding;                    ///< Empty for UTF-8.
    std::optional<MeshUnit> unit;            ///< By default the one that the file states, if it does.
    std::optional<UpAxis> up;                ///< Likewise; else it is guessed.
    bool guessUnit = true;                   ///< Failing both, go by the mesh's size. Otherwise it is metres.
    std::map<std::string, LayerRole> layers; ///< By name, in any letter case. Others keep their usual roles.
    std::vector<std::string> railways; ///< The values of a map's `railway` tag that become track; empty for "rail".
};

struct ImportFormat {
    std::string name;                    ///< As `--format` takes it.
    std::string title;                   ///< For messages.
    std::vector<std::string> extensions; ///< Lower case, with the dot.
    std::function<Result<LoadedScene>(const std::filesystem::path&, const ImportOptions&, const Progress&)> read;
};

/// What can become a scene, other than a scene file.
const std::vector<ImportFormat>& importFormats();

/// Opens a scene file with its meshes, or imports any other file that a format reads.
Result<LoadedScene> loadScene(const std::filesystem::path& path, const Progress& progress = {},
                              const ImportOptions& options = {});

/// Imports a file in the format of that name, whatever its extension.
Result<LoadedScene> importScene(const std::filesystem::path& path, const std::string& format,
                                const Progress& progress = {}, const ImportOptions& options = {});

/// Writes a scene file, unless it could not be opened again. On failure the old file is as it was.
Result<void> saveScene(const Scene& scene, const std::filesystem::path& path);

struct ExportOptions {
    std::string format;           ///< Empty takes it from the extension.
    std::string table = "points"; ///< Which table a CSV file holds.
    double step = 10.0;           ///< Metres between setting-out points.
    std::string storey;           ///< The name of the one that a WKT file holds.
    SheetOptions sheets;          ///< For PDF and SVG.
};

struct ExportedFiles {
    std::vector<std::filesystem::path> files;
    std::vector<Error> warnings; ///< What the format could not hold.
};

struct ExportFormat {
    std::string name;
    std::string title;
    std::string extension;
    std::function<Result<ExportedFiles>(const Scene&, const std::filesystem::path&, const ExportOptions&,
                                        const Progress&)>
        write;
};

const std::vector<ExportFormat>& exportFormats();

/// The format that the options name, or else the one with the path's extension.
Result<ExportFormat> exportFormatFor(const std::filesystem::path& path, const ExportOptions& options);

/// On failure or cancellation, existing files are as they were.
Result<ExportedFiles> exportScene(const Scene& scene, const std::filesystem::path& path,
                                  const ExportOptions& options = {}, const Progress& progress = {});

} // namespace yardwright
