#pragma once

#include "editor/tools/tool.h"

namespace yardwright {

/// Turns the selected tracks, and all that is connected to them, about their middle.
class RotateTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] std::string hint() const override;

private:
    std::optional<Proposal> propose(Feedback& feedback) override;
    void onPress() override;
};

} // namespace yardwright
