#pragma once

#include "core/scene/scene.h"

namespace yardwright {

/// A mesh that is named after its file, with a guess of its unit and up axis from its format and size. It has no id.
MeshAsset guessedMesh(const std::filesystem::path& file, std::shared_ptr<const Model> model,
                      const std::string& encoding = {});

// What is added gets the scene's next id, which is then its `lastId`, and a free name like the one it has.

Result<Scene> addMesh(Scene scene, MeshAsset mesh);

/// One without a name is named after its layout. Fails for a tree that is not valid, or if its mesh is gone.
Result<Scene> addFit(Scene scene, SphereFit fit);

/// One without a name is named after its mesh.
Result<Scene> addScenery(Scene scene, Scenery scenery);

/// Scenery that leaves the mesh at the coordinates that its file gives it.
Scenery sceneryInPlace(const MeshAsset& mesh);

/// Replaces the scenery that has this id.
Result<Scene> changeScenery(Scene scene, const Scenery& scenery);

/// Gives a mesh another file. Its name, unit, up axis, fits and uses stay.
Result<Scene> relinkMesh(Scene scene, Id mesh, const std::filesystem::path& file, std::shared_ptr<const Model> model,
                         const std::string& encoding = {});

/// With None, the vehicle is drawn as its type again.
Result<Scene> setVehicleBody(Scene scene, Id vehicle, Id mesh);

/// The draft's own mesh that stands for one of another scene, added if it has none like it. None stays None.
Id adoptMesh(Scene& draft, const Scene& source, Id mesh);

} // namespace yardwright
