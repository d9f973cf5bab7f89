#pragma once

#include "core/io/json/json.h"
#include "core/scene/meshes.h"

namespace yardwright {

// The member "file", which is relative to the scene's own. The owner and the kind are for messages.
void addFilePath(Json& object, const std::filesystem::path& file, const std::string& owner,
                 const std::filesystem::path& sceneFile);
std::filesystem::path filePathIn(const Json& row, std::string_view kind, const std::filesystem::path& sceneFile);

// Meshes and fits as rows of a scene file, less their ids and references. A mesh's path is relative to that file.

void addMesh(Json& object, const MeshAsset& mesh, const std::filesystem::path& sceneFile);
void addFit(Json& object, const SphereFit& fit);

/// The mesh has no model yet.
MeshAsset readMesh(const Json& row, const std::filesystem::path& sceneFile);
SphereFit readFit(const Json& row);

} // namespace yardwright
