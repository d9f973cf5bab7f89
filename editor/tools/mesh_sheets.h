#pragma once

#include "editor/tools/sheet_builder.h"

namespace yardwright {

SheetBuilder meshSheet(const Scene& scene, const MeshAsset& mesh);
SheetBuilder scenerySheet(const Scene& scene, const Scenery& scenery);
SheetBuilder fitSheet(const Scene& scene, const SphereFit& fit);

/// The choice of a mesh as a vehicle's body, if the scene has any.
void addBodyRows(SheetBuilder& sheet, const Scene& scene, const Vehicle& vehicle);

// Meshes' names need not differ, so a choice among them goes by id.
std::vector<Choice> meshChoices(const Scene& scene);
std::string keyOf(Id mesh);
Id meshWithKey(const std::string& key);

/// The mesh that the object is, or uses; None if there is none.
Id meshOf(const Scene& scene, Id object);

} // namespace yardwright
