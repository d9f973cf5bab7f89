#pragma once

#include "editor/tools/tool.h"

namespace yardwright {

/// Makes one track of two: with a click on their joint, or on an end of each.
class JoinTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] std::string hint() const override;

private:
    std::optional<Proposal> propose(Feedback& feedback) override;
    void onRelease() override;
    void onReset() override { first_.reset(); }
    [[nodiscard]] bool inGesture() const override { return first_.has_value(); }

    [[nodiscard]] std::optional<Port> portUnderMouse() const;

    std::optional<Port> first_;
};

class BufferStopTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] std::string hint() const override;

private:
    std::optional<Proposal> propose(Feedback& feedback) override;
};

} // namespace yardwright
