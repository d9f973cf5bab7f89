#pragma once

#include "core/camera/plane_view.h"
#include "core/scene/scene.h"

#include <optional>

namespace yardwright {

enum class SnapKind { None, End, Tangent, Parallel, Angle, Grid };

struct Snap {
    Vec2 point = Vec2::Zero();
    SnapKind kind = SnapKind::None;
    std::optional<Port> port;  ///< The end that it snapped to.
    std::optional<Vec2> guide; ///< Where the line starts that it snapped onto.
};

struct SnapContext {
    std::optional<Vec2> from;      ///< The corner before, from which angles count.
    std::optional<double> tangent; ///< The heading in which track leaves that corner, if it is given.
    std::optional<Port> ignored;   ///< An end not to snap to, as it is the one in hand.
    bool toEnds = true;
};

/// The spacing of the plan's grid lines at a zoom, in metres.
double gridStep(double metresPerPixel);

/// Snaps to the first of these within a few pixels: an unconnected end; a tangent; the direction of a nearby straight;
/// a multiple of 15°; a grid point. Along a line, lengths are rounded. The Control key turns it all off.
Snap snap(const Scene& scene, const Pointer& pointer, const SnapContext& context);

} // namespace yardwright
