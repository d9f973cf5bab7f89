#pragma once

#include <assimp/scene.h>

#include <memory>
#include <string>

namespace yardwright {

/// Reads a PLY file's bytes, exactly as its header describes them, into the form that assimp gives the other formats.
/// Assimp's own reader loses its place at blank lines, unknown elements and strips. Throws a Refusal.
std::unique_ptr<aiScene> readPly(std::string bytes);

} // namespace yardwright
