#pragma once

#include "core/camera/orbit_camera.h"
#include "core/drawing/solid/draw_list.h"
#include "core/geometry/model.h"

namespace yardwright {

/// A user's model as meshes that can be drawn: one for each texture, and one for all that has none. They show from both
/// sides, as such models are often open or inside out. Every material is opaque.
class ModelSolid {
public:
    explicit ModelSolid(const Model& model);

    /// `place` leads from the model's own coordinates to the world's, and may scale evenly. A model out of sight adds
    /// nothing, and a large one is simplified where that moves no edge by more than about `slack` pixels.
    void draw(SolidDrawList& list, const OrbitCamera& camera, const Place& place, const Rgba& tint,
              double slack = 1.5) const;

    /// Their positions count from `origin`, the middle of the model's box, so that floats can hold them.
    [[nodiscard]] const std::vector<MeshPointer>& meshes() const { return fine_; }
    [[nodiscard]] Vec3 origin() const { return bounds_.center(); }

private:
    Box3 bounds_;
    double cell_; ///< The size of what the coarse meshes leave out, in the model's unit.
    std::vector<MeshPointer> fine_;
    std::vector<MeshPointer> coarse_; ///< Empty for a model that is quick to draw as it is.
};

/// Makes each model's solid once, and keeps it for as long as anything else keeps the model.
class ModelSolids {
public:
    /// The model must not be null.
    std::shared_ptr<const ModelSolid> of(const std::shared_ptr<const Model>& model);

private:
    std::vector<std::pair<std::weak_ptr<const Model>, std::shared_ptr<const ModelSolid>>> entries_;
};

} // namespace yardwright
