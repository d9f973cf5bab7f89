#pragma once

#include "core/camera/orbit_camera.h"
#include "core/drawing/solid/draw_list.h"
#include "core/drawing/solid/solid_scene.h"
#include "core/scene/selection.h"

namespace yardwright {

/// What the camera sees of the scene, in no more detail than its pixels can show.
SolidDrawList drawSolids(SolidScene& solids, const OrbitCamera& camera, const Selection& selection = {},
                         Id hover = Id::None);

/// Draws the same as `drawSolids`. While the camera rests, as it does during a drag, it keeps the draw list of the
/// tracks that are not being edited, so that a step costs little however many of those are in view.
class SolidView {
public:
    /// The list, with anything that the caller adds to it, lasts until the next call.
    SolidDrawList& draw(SolidScene& solids, const OrbitCamera& camera, const Selection& selection = {},
                        Id hover = Id::None);

private:
    struct Outlook {
        OrbitCamera camera;
        Selection selection;
        Id hover = Id::None;
        double groundLevel = 0.0;

        bool operator==(const Outlook&) const = default;
    };

    Outlook outlook_;
    std::set<Id> busy_;
    std::optional<SolidDrawList> list_; ///< The other tracks, then its mark, then the busy ones and scenery.
};

} // namespace yardwright
