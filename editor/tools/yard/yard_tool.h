#pragma once

#include "core/io/catalogue.h"
#include "editor/tools/tool.h"

namespace yardwright {

/// Generates a yard where the mouse is, or from the end of a track.
class YardTool : public Tool {
public:
    /// `placed` is called once a yard has been made.
    YardTool(Session& session, std::function<void()> placed) : Tool(session), placed_(std::move(placed)) {}

    [[nodiscard]] std::string hint() const override;

    /// The next yard's figures, which are too many for the tool bar.
    PropertySheet sheet();

private:
    std::optional<Proposal> propose(Feedback& feedback) override;
    void onRelease() override { onConfirm(); }
    void onConfirm() override;

    std::function<void()> placed_;
    YardSpec spec_{.turnout = turnoutCatalogue().front()};
};

} // namespace yardwright
