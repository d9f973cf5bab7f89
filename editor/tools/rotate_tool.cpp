#include "editor/tools/rotate_tool.h"

#include "core/camera/plan_picking.h"
#include "core/scene/bounds.h"
#include "core/scene/edits/moving.h"

namespace yardwright {

std::string RotateTool::hint() const {
    return translated(
        "Drag round the selection to turn it with all that is connected, or type an angle and press Enter.");
}

void RotateTool::onPress() {
    if (const Id id = objectAt(scene(), pointer().at, reach()); id != Id::None && session().selection().empty()) {
        session().select({{id}});
    }
}

std::optional<Proposal> RotateTool::propose(Feedback& feedback) {
    const Box3 bounds = boundsOf(scene(), session().selection());
    if (bounds.isEmpty()) {
        return pressed() ? std::optional(Proposal{"", fail("Select what to rotate first")}) : std::nullopt;
    }
    const Vec2 pivot = bounds.center().head<2>();
    const Vec2 from = pressed().value_or(pointer()).at;
    const double swept = wrapAngle(headingOf(pointer().at - pivot) - headingOf(from - pivot));
    constexpr double degree = pi / 180.0;
    const double angle = feedback.readout.measure(translated("Angle"), Unit::Degrees,
                                                  pointer().control ? swept : degree * std::round(swept / degree));
    feedback.overlay.marks.push_back({pivot, MarkShape::Plus, Ink::Guide});
    feedback.overlay.paths.push_back({{from, pivot, pointer().at}, Ink::Guide, Layer::Highlight, PathStyle::Dashed});
    if (angle == 0.0) {
        return std::nullopt;
    }
    return Proposal{translated("Rotate"), moveSelection(scene(), session().selection(), Motion::turn(pivot, angle))};
}

} // namespace yardwright
