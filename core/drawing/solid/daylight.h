#pragma once

#include "core/camera/orbit_camera.h"

namespace yardwright {

/// The side of the square shadow map.
inline constexpr int shadowMapTexels = 2048;

/// What the shaders need to know of the world around a camera. Positions are relative to the eye.
struct Daylight {
    Vec3 towardsSun;
    Eigen::Matrix4d shadowMatrix; ///< To the shadow map's clip space. The map covers what lies around the focus.
    double shadowTexel = 0.0;     ///< Metres.
    double hazeDistance = 0.0;    ///< Metres of air that hide 63 % of a colour.

    /// Where the eye is within the pattern of grass and stones, which repeats every 4096 m so that it fits a float.
    Vec2 eyeInGrain;
};

Daylight daylightFor(const OrbitCamera& camera);

} // namespace yardwright
