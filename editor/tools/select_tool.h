#pragma once

#include "editor/tools/plan_handles.h"
#include "editor/tools/tool.h"

namespace yardwright {

/// Selects in the plan by click or rubber band, and drags objects and the handles of selected tracks.
class SelectTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] DrawList handles(const Scene& shown, double /*metresPerPixel*/) const override {
        return drawHandles(shown, session().selection());
    }
    [[nodiscard]] std::string hint() const override;

private:
    std::optional<Proposal> propose(Feedback& feedback) override;
    void onPress() override;
    void onRelease() override;
    void onDoubleClick() override;

    std::optional<Handle> handle_; ///< What the button went down on: a handle, else an object, else nothing.
    Id object_ = Id::None;
};

} // namespace yardwright
