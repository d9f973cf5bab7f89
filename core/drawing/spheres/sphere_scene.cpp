#include "core/drawing/spheres/sphere_scene.h"

namespace yardwright {

std::span<const SphereNode> SphereScene::spheres() const {
    return mesh && fit ? std::span(fit->tree.levels.at(level)) : std::span<const SphereNode>();
}

std::optional<Plane> SphereScene::section() const {
    if (!mesh || !look.section) {
        return std::nullopt;
    }
    const Box3& box = mesh->model->bounds;
    return Plane(Vec3::Unit(look.sectionAxis), box.min() + look.sectionShare * box.sizes());
}

Box3 SphereScene::stagedBounds() const {
    if (!mesh) {
        return {};
    }
    Box3 box = grown(mesh->model->bounds, 0.03 * mesh->index.diagonal()); // With room for spheres to come.
    for (const SphereNode& node : spheres()) {
        // The corners of a box reach well past a ball in it, so a smaller one frames it about right.
        box.extend(grown(Box3(node.sphere.centre), 0.7 * node.sphere.radius));
    }
    return staging().toStage(box);
}

Box3 SphereScene::stagedSelection() const {
    Box3 box;
    for (const std::size_t index : selected) {
        const Sphere& sphere = spheres()[index].sphere;
        box.extend(grown(Box3(sphere.centre), 1.3 * sphere.radius));
    }
    return box.isEmpty() ? stagedBounds() : staging().toStage(box);
}

} // namespace yardwright
