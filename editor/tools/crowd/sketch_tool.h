#pragma once

#include "editor/tools/tool.h"

namespace yardwright {

/// A tool that makes something of points on one storey, given by a drag or click by click.
class SketchTool : public Tool {
public:
    enum class Figure {
        Area,  ///< A drag gives a rectangle, and clicks a polygon.
        Chain, ///< A drag gives one straight piece, and clicks any number.
        Line,  ///< A drag, or two clicks.
    };

    /// `storey` is the one that the user has chosen, and must outlive the tool.
    SketchTool(Session& session, const Id& storey, Figure figure) : Tool(session), storey_(storey), figure_(figure) {}

    [[nodiscard]] bool inGesture() const override { return !points_.empty() || pressed(); }
    void conclude() override;

protected:
    /// Gets enough points for the figure. Whatever the new scene added last is selected.
    virtual Proposal build(const std::vector<Vec2>& points, Feedback& feedback) = 0;

    /// None while the scene has none.
    [[nodiscard]] Id storey() const;

    /// How to give the figure, as the end of a hint.
    [[nodiscard]] std::string directions() const;

private:
    std::optional<Proposal> propose(Feedback& feedback) final;
    void onPress() override;
    void onRelease() override;
    void onDoubleClick() override;
    void onConfirm() override;
    bool onBackspace() override;
    void onReset() override;

    [[nodiscard]] std::size_t leastPoints() const { return figure_ == Figure::Area ? 3 : 2; }
    [[nodiscard]] bool isDragged() const { return points_.empty() && dragging(); }
    [[nodiscard]] Vec2 firstPoint(Feedback& feedback) const;
    [[nodiscard]] Vec2 pointAfter(const Vec2& last, Feedback& feedback) const;
    [[nodiscard]] std::vector<Vec2> rectangleFrom(const Vec2& corner, Feedback& feedback) const;
    [[nodiscard]] bool isClosing() const;
    void addNext();
    void finish();

    const Id& storey_;
    Figure figure_;
    std::vector<Vec2> points_;
    Vec2 anchor_ = Vec2::Zero(); ///< Where the button went down, snapped.
    Vec2 next_ = Vec2::Zero();
    bool finishing_ = false;
};

} // namespace yardwright
