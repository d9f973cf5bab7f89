#pragma once

#include "editor/tools/plan_handles.h"
#include "editor/tools/tool.h"

namespace yardwright {

/// A drag in progress, against the scene it began with.
struct Drag {
    const Scene& scene;
    const Selection& selection;
    Vec2 from; ///< Where the button went down.
    Pointer to;
    Feedback& feedback;
};

Proposal dragHandle(const Drag& drag, const Handle& handle);

/// Moves the selection by the object that was grabbed: tracks freely, anything else along the track.
Proposal dragObject(const Drag& drag, Id grabbed);

} // namespace yardwright
