#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <string_view>
#include <vector>

namespace yardwright {

/// Writes a file whole or not at all: a temporary file beside it is written, synced and closed, and only then takes its
/// place. An existing file keeps its permissions, and a symbolic link is followed. A pipe or device is written
/// directly.
Result<void> writeFile(const std::filesystem::path& path, std::string_view bytes);

struct OutputFile {
    std::filesystem::path path;
    std::string_view bytes;
};

/// The same for files that belong together. None is replaced until all are safely on the disk.
Result<void> writeFiles(const std::vector<OutputFile>& files);

} // namespace yardwright
