#pragma once

#include "core/drawing/solid/model_solid.h"
#include "core/geometry/mesh_index.h"

namespace yardwright {

/// A user's model with what drawing and picking it take, each made when it is first needed.
class ShownMesh {
public:
    /// The model must have triangles.
    explicit ShownMesh(std::shared_ptr<const Model> model) : model_(std::move(model)) {}

    [[nodiscard]] const Model& model() const { return *model_; }
    const ModelSolid& solid();

    /// How far along the ray it meets the model at a place, which may scale evenly.
    std::optional<double> depthOf(const Ray& ray, const Place& place);

private:
    std::shared_ptr<const Model> model_;
    std::optional<ModelSolid> solid_;
    std::optional<MeshIndex> index_;
};

/// Scenery, or a vehicle's body.
struct PlacedMesh {
    std::shared_ptr<ShownMesh> mesh; ///< Null if there is none, or it is missing.
    Place place = Place::Identity();
};

} // namespace yardwright
