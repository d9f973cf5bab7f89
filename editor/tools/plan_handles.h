#pragma once

#include "core/camera/plane_view.h"
#include "core/drawing/draw_list.h"
#include "core/scene/selection.h"

#include <optional>

namespace yardwright {

enum class HandleKind {
    Corner,    ///< Moves a corner or an end.
    Radius,    ///< At the start of a corner's curve.
    NewCorner, ///< In the middle of the straight before a corner.
};

struct Handle {
    HandleKind kind = HandleKind::Corner;
    Pick corner;
    Vec2 at = Vec2::Zero();
    double size = 0.0; ///< Of what it acts on, in metres. It shows once that is large enough on screen.
};

/// The handles of the selected tracks, if those are few.
std::vector<Handle> handlesOf(const Scene& scene, const Selection& selection);

std::optional<Handle> handleAt(const std::vector<Handle>& handles, const Pointer& pointer);

Mark markOf(const Handle& handle);
DrawList drawHandles(const Scene& scene, const Selection& selection);

} // namespace yardwright
