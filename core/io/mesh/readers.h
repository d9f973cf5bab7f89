#pragma once

#include "core/io/mesh/file_search.h"
#include "core/io/mesh_file.h"

namespace yardwright {

// The readers throw a Refusal.

LoadedModel readObj(const std::filesystem::path& path, const std::string& encoding, const Progress& progress);

/// The material files that an OBJ file names, and their textures. Of a faulty file, those up to the fault; it does not
/// throw.
std::vector<std::filesystem::path> filesNamedByObj(const std::filesystem::path& path, const std::string& encoding);

/// The same with their names, and those that are missing.
std::vector<NamedFile> namesInObj(const std::filesystem::path& path, const std::string& encoding);

/// STL, PLY, COLLADA and glTF, with every node's transform applied and equal positions welded.
LoadedModel readThroughAssimp(const std::filesystem::path& path, const Progress& progress);

} // namespace yardwright
