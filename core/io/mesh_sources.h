#pragma once

#include "core/io/mesh/file_search.h"
#include "core/scene/scene.h"

#include <filesystem>

namespace yardwright {

/// A mesh's material files, buffers and textures, each after the file that names it. They are looked up afresh, as they
/// may have changed since the mesh was read.
std::vector<NamedFile> filesNamedBy(const MeshAsset& mesh);

/// Fails if the output is, under any name, a file that the mesh is read from: its own, a material file, a glTF buffer
/// or a texture.
Result<void> protectSources(const MeshAsset& mesh, const std::vector<std::filesystem::path>& outputs);

/// The same for all the meshes of a scene, and for its pictures and underlays.
Result<void> protectSources(const Scene& scene, const std::vector<std::filesystem::path>& outputs);

} // namespace yardwright
