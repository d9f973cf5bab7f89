#pragma once

#include "core/scene/routes.h"
#include "editor/tools/tool.h"

namespace yardwright {

/// Shows the route between two places, and changes nothing.
class RouteTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] std::string hint() const override;
    std::vector<Property> options() override;
    [[nodiscard]] bool inGesture() const override { return from_.has_value(); }

private:
    std::optional<Proposal> propose(Feedback& feedback) override;
    void onRelease() override;
    void onConfirm() override {}
    void onReset() override;

    [[nodiscard]] std::optional<TrackSpot> spotUnderMouse() const;

    std::optional<TrackSpot> from_;
    std::optional<TrackSpot> to_; ///< Until it is clicked, the route leads to the mouse.
    TrackGraph graph_;            ///< Of the scene in which the gesture began.
    double trainLength_ = 0.0;
};

} // namespace yardwright
