#pragma once

#include "core/scene/nearest.h"
#include "editor/tools/tool.h"

namespace yardwright {

/// A tool that does something at a place on a track, with a click or a drag along it.
class AlongTrackTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] bool worksAlongTrack() const override { return true; }

protected:
    /// `place` is where the mouse is, or where the button went down, or the distance that was typed.
    virtual std::optional<Proposal> proposeAt(const TrackPlace& place, Feedback& feedback) = 0;

    /// Where on the same track the mouse is now, during a drag.
    [[nodiscard]] std::optional<TrackPlace> draggedTo(const TrackPlace& from) const;

private:
    std::optional<Proposal> propose(Feedback& feedback) final;
};

/// A distance along a track rounded to what the zoom can show, unless Control is held.
double roundedDistance(double distance, const Pointer& pointer);

} // namespace yardwright
