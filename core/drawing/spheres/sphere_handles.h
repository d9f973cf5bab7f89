#pragma once

#include "core/drawing/spheres/sphere_scene.h"

namespace yardwright {

/// What the mouse can hold a sphere by. The first three move it along an axis of the mesh.
enum class Grip : std::uint8_t { X, Y, Z, Radius, Body };

/// The handles of a sphere, in pixels.
struct SphereHandles {
    Vec2 centre;
    std::array<std::optional<Vec2>, 3> tips; ///< Of the arrows. One that points at the eye has none.
    std::vector<Vec2> outline;
    Vec2 knob; ///< On the outline, clear of the arrows. All of the outline resizes; this shows that it does.

    [[nodiscard]] std::optional<Grip> gripAt(const Vec2& pixel) const;
};

/// The sphere's outline in pixels. Empty if any of it is behind the eye.
std::vector<Vec2> outlineOf(const Sphere& sphere, const Staging& staging, const OrbitCamera& camera);

/// Those of the sphere that was selected last, if it is in front of the eye.
std::optional<SphereHandles> handlesOf(const SphereScene& scene, const OrbitCamera& camera);

} // namespace yardwright
