#pragma once

#include "core/drawing/draw_list.h"
#include "core/scene/diff.h"

#include <map>

namespace yardwright {

/// The plan of a scene's pictures, underlays, dimensions and call-outs.
class SiteDrawing {
public:
    /// `changes` leads from the scene of the last call, at first an empty one, to this one.
    void update(const Scene& scene, const SceneDiff& changes);

    /// The lists that may show in the box. They last until the next update.
    [[nodiscard]] std::vector<const DrawList*> within(const Box2& box) const;

    /// A part of one object. An underlay has many, so that those out of sight cost nothing.
    struct Patch {
        Box2 box; ///< Empty if it may show anywhere, as words keep their size on screen.
        DrawList list;
    };

private:
    std::map<Id, std::vector<Patch>> patches_;
};

/// The heading, or its opposite, whichever lets words be read from below or from the right.
double readableHeading(double heading);

} // namespace yardwright
