#pragma once

#include "core/track/bend.h"
#include "editor/tools/tool.h"

namespace yardwright {

/// Draws track corner by corner. Started on an unconnected end it extends that track, and ended on one it joins it.
class TrackTool : public Tool {
public:
    using Tool::Tool;

    /// Begins as if the end had been clicked.
    void startFrom(const Port& port);

    [[nodiscard]] std::string hint() const override;
    std::vector<Property> options() override;
    void conclude() override;

private:
    /// A point of the track being drawn, and the end of another track that it lies on, if any.
    struct Stop {
        Vec2 point = Vec2::Zero();
        std::optional<Port> port;
        std::optional<Vec2> via; ///< A corner on the way that makes the track end parallel to another.
    };

    std::optional<Proposal> propose(Feedback& feedback) override;
    void onRelease() override;
    void onDoubleClick() override { finish(); }
    void onConfirm() override;
    bool onBackspace() override;
    void onReset() override;
    [[nodiscard]] bool inGesture() const override { return !stops_.empty(); }

    [[nodiscard]] Stop nextStop(Feedback& feedback);
    [[nodiscard]] std::optional<Stop> parallelStop(const Port& from, Feedback& feedback);
    [[nodiscard]] Proposal trackThrough(const std::vector<Stop>& stops) const;
    void addNext();
    void finish();

    CurveSpec curve_;
    CurveSpec drawnCurve_; ///< With the radius that may have been typed.
    std::vector<Stop> stops_;
    std::optional<Stop> next_;
    bool finishing_ = false;
};

} // namespace yardwright
