#include "core/spheres/duty.h"

namespace yardwright {
namespace {

/// The step between doubles at the mesh's greatest coordinate.
double grainOf(const MeshIndex& mesh) {
    const Box3& box = mesh.bounds();
    return box.min().cwiseAbs().cwiseMax(box.max().cwiseAbs()).maxCoeff() * std::numeric_limits<double>::epsilon();
}

} // namespace

Duty::Duty(const MeshIndex& meshIndex, const FitOptions& options, std::size_t level)
    : mesh(&meshIndex), solid(options.solid), padding(options.padding), up(directionOf(options.up)),
      floor(-std::numeric_limits<double>::infinity()), excusedTo(floor),
      finestSize(2e-5 * meshIndex.diagonal() + 64.0 * grainOf(meshIndex)),
      margin(1e-6 * meshIndex.diagonal() + 16.0 * grainOf(meshIndex) + 1e-12 * options.padding) {
    if (options.keepAboveFloor && level > 0) {
        floor = options.floorLevel + padding;
        excusedTo = floor + floorGapOf(options, meshIndex.diagonal());
    }
}

double floorGapOf(const FitOptions& options, double diagonal) {
    return options.floorGap > 0.0 ? options.floorGap : 0.02 * diagonal;
}

Result<void> checkFittable(const MeshIndex& mesh, const FitOptions& options) {
    if (mesh.mesh().triangles.empty()) {
        return fail("the mesh has no faces to fit spheres to");
    }
    if (mesh.diagonal() <= 1e5 * grainOf(mesh) || mesh.diagonal() < 1e-15) {
        return fail("the mesh has no size to fit spheres to: all its faces lie at one point");
    }
    if (mesh.diagonal() > 1e15) {
        return fail("the mesh is larger than the limit of 1e15 units");
    }
    if (options.keepAboveFloor && options.floorGap > 0.0 && options.floorGap < 1e-3 * mesh.diagonal()) {
        return fail("the floor gap must be at least 0.1 % of the mesh's diagonal, as only a huge sphere covers much so "
                    "near a plane");
    }
    return {};
}

} // namespace yardwright
