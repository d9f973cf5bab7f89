#pragma once

#include "core/io/mesh_file.h"

namespace yardwright {

// Both throw a Refusal.

LoadedModel readObj(const std::filesystem::path& path, const std::string& encoding, const Progress& progress);

/// STL, PLY, COLLADA and glTF, with every node's transform applied and equal positions welded.
LoadedModel readThroughAssimp(const std::filesystem::path& path, const Progress& progress);

} // namespace yardwright
