#pragma once

#include "core/drawing/draw_list.h"
#include "core/scene/diff.h"
#include "core/scene/selection.h"

#include <map>

namespace yardwright {

/// The plan of a scene, one draw list for each track and what is on it, and one for each piece of scenery.
class PlanDrawing {
public:
    /// `changes` leads from the scene of the last call, at first an empty one, to this one.
    void update(const Scene& scene, const SceneDiff& changes);

    /// The lists that may show in the box. They last until the next update.
    [[nodiscard]] std::vector<const DrawList*> within(const Box2& box) const;

private:
    struct Entry {
        Box2 box;
        DrawList list;
    };

    std::map<Id, Entry> entries_;
};

/// Adds a glow over an object or a part of a track.
void drawHighlight(const Scene& scene, const Pick& pick, double opacity, DrawList& list);

} // namespace yardwright
