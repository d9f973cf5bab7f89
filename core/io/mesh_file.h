#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/geometry/model.h"

namespace yardwright {

struct MeshFormat {
    std::string title;
    std::vector<std::string> extensions; ///< Lower case, with the dot.
};

const std::vector<MeshFormat>& meshFormats();

/// Those of all the formats.
std::vector<std::string> meshExtensions();

/// Whether the extension is that of a mesh format.
bool isMeshFile(const std::filesystem::path& path);

struct LoadedModel {
    Model model;
    std::vector<Error> warnings; ///< What was odd, missing or left out. A file with no faces gets one.
};

/// Reads a mesh with its materials, and finds its textures. `encoding` is empty for UTF-8.
Result<LoadedModel> readModel(const std::filesystem::path& path, const std::string& encoding = {},
                              const Progress& progress = {});

/// Whether an error or a warning of `readModel` is about text that another encoding might make sense of.
bool mayNeedEncoding(const Error& fault);

} // namespace yardwright
