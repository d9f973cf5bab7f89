#pragma once

#include "core/drawing/spheres/sphere_scene.h"

namespace yardwright {

/// What a ray meets first, of all that the section leaves.
struct SphereHit {
    Vec3 point;
    std::optional<std::size_t> sphere; ///< Nothing for the mesh.
};

// Rays and points are in the mesh's coordinates.

std::optional<SphereHit> firstHit(const SphereScene& scene, const Ray& ray);

/// The same, looking through the spheres.
std::optional<Vec3> meshPointOn(const SphereScene& scene, const Ray& ray);

/// A sphere of the level's usual size that covers the mesh where the ray meets it, sunk in as far as there is room.
std::optional<Sphere> sphereToAddOn(const SphereScene& scene, const Ray& ray);

/// Where to put a camera, on the stage.
struct Viewpoint {
    Vec3 target;
    double distance = 0.0;
    double heading = 0.0;
    double pitch = 0.0;
};

/// A close view of a place on or near the mesh, from a side on which the mesh does not hide it if there is one.
/// `size` is that of what is to be seen there.
Viewpoint viewpointOf(const SphereScene& scene, const Vec3& place, double size);

} // namespace yardwright
