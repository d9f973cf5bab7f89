#pragma once

#include "editor/tools/tool.h"

namespace yardwright {

/// A tool that takes a few points of the plan, each by a click. The first two may be one drag instead.
class PointsTool : public Tool {
public:
    [[nodiscard]] bool inGesture() const override { return !points_.empty() || Tool::inGesture(); }

protected:
    /// After `count` points, the next click accepts.
    PointsTool(Session& session, std::size_t count) : Tool(session), count_(count) {}

    [[nodiscard]] const std::vector<Vec2>& points() const { return points_; }

    /// Where the next click would put a point, snapped for measuring. This must be called for it to count.
    Vec2 aim(Feedback& feedback);

    /// Replaces that, as by a typed length.
    void aimAt(const Vec2& point) { aimed_ = point; }

    virtual void onAccepted() {}

private:
    void onPress() override;
    void onRelease() override;
    void onConfirm() override { advance(); }
    bool onBackspace() override;
    void onReset() override { points_.clear(); }
    void advance();

    std::size_t count_;
    std::vector<Vec2> points_;
    Vec2 aimed_ = Vec2::Zero();
    bool began_ = false; ///< The button is down on the first point.
};

/// Two points, and then the place of the line.
class DimensionTool : public PointsTool {
public:
    explicit DimensionTool(Session& session) : PointsTool(session, 2) {}
    [[nodiscard]] std::string hint() const override;

private:
    std::optional<Proposal> propose(Feedback& feedback) override;
};

/// The place, and then where the words go.
class CalloutTool : public PointsTool {
public:
    /// `placed` is called once there is a new call-out, which is selected and needs its words.
    CalloutTool(Session& session, std::function<void()> placed) : PointsTool(session, 1), placed_(std::move(placed)) {}
    [[nodiscard]] std::string hint() const override;

private:
    std::optional<Proposal> propose(Feedback& feedback) override;
    void onAccepted() override { placed_(); }

    std::function<void()> placed_;
};

/// Two points of a picture or an underlay, and then how far apart they really are, and if it is known, where.
class TwoPointsTool : public PointsTool {
public:
    TwoPointsTool(Session& session, std::function<void()> done) : PointsTool(session, 2), done_(std::move(done)) {}
    [[nodiscard]] std::string hint() const override;

private:
    std::optional<Proposal> propose(Feedback& feedback) override;
    void onAccepted() override { done_(); }

    /// The selected picture or underlay, or else the newest.
    [[nodiscard]] Id target() const;

    std::function<void()> done_;
};

} // namespace yardwright
