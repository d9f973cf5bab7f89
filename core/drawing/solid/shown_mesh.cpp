#include "core/drawing/solid/shown_mesh.h"

namespace yardwright {

const ModelSolid& ShownMesh::solid() {
    return solid_ ? *solid_ : solid_.emplace(*model_);
}

std::optional<double> ShownMesh::depthOf(const Ray& ray, const Place& place) {
    const Place toModel = place.inverse();
    const Vec3 pace = toModel.linear() * ray.direction;
    const Ray local{toModel * ray.origin, pace.normalized()};
    if (!distanceTo(local, grown(model_->bounds, 1e-6 * model_->bounds.diagonal().norm()))) {
        return std::nullopt;
    }
    const MeshIndex& index = index_ ? *index_ : index_.emplace(model_->shape);
    const std::optional<MeshIndex::Hit> hit = index.firstHit(local.origin, local.direction);
    return hit ? std::optional(hit->distance / pace.norm()) : std::nullopt;
}

} // namespace yardwright
