#include "editor/tools/clearance/gauge_tool.h"

#include "core/gauging/conflicts.h"
#include "core/gauging/gauge_edits.h"
#include "core/gauging/gauges.h"

namespace yardwright {

std::string GaugeTool::hint() const {
    return translated(
        "Drag a square to reshape the gauge, or a plus to add a point; a double-click removes one. Ctrl turns "
        "rounding off.");
}

std::vector<GaugeTool::Grip> GaugeTool::gripsOf(const Scene& scene, double metresPerPixel) {
    constexpr double roomForPlus = 36.0; // Pixels.
    const std::vector<Vec2> outline = gaugeInForce(scene.loadingGauge).outline;
    std::vector<Grip> grips;
    for (const Vec2& mirror : {Vec2(1.0, 1.0), Vec2(-1.0, 1.0)}) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            grips.push_back({i, false, outline[i].cwiseProduct(mirror)});
            if (i > 0 && (outline[i] - outline[i - 1]).norm() > roomForPlus * metresPerPixel) {
                grips.push_back({i, true, (outline[i] + outline[i - 1]).cwiseProduct(mirror) / 2.0});
            }
        }
    }
    return grips;
}

DrawList GaugeTool::handles(const Scene& shown, double metresPerPixel) const {
    DrawList list;
    for (const Grip& grip : gripsOf(shown, metresPerPixel)) {
        list.marks.push_back({grip.at, grip.isNew ? MarkShape::Plus : MarkShape::Square, Ink::Guide});
    }
    return list;
}

std::optional<GaugeTool::Grip> GaugeTool::gripUnderMouse() const {
    const auto away = [this](const Grip& grip) { return (grip.at - pointer().at).norm(); };
    const Grip nearest = std::ranges::min(gripsOf(scene(), pointer().pixel.x()), {}, away);
    return away(nearest) <= reach() ? std::optional(nearest) : std::nullopt;
}

std::optional<Proposal> GaugeTool::propose(Feedback& feedback) {
    if (!held_ || !dragging()) {
        if (const std::optional<Grip> grip = gripUnderMouse(); grip && !grip->isNew) {
            feedback.readout.note(translated("Half width {}", millimetresText(std::abs(grip->at.x()))));
            feedback.readout.note(translated("Height {}", millimetresText(grip->at.y())));
        }
        return std::nullopt;
    }
    const std::vector<Vec2> outline = gaugeInForce(scene().loadingGauge).outline;
    const std::size_t above = held_->index + (held_->isNew ? 0 : 1);
    const double lowest = held_->index > 0 ? outline[held_->index - 1].y() : 0.0;
    const double highest = above < outline.size() ? outline[above].y() : gaugeHeightField().range.most;
    const double step = pointer().control ? 0.001 : std::max(roundStep(pointer().pixel.x()), 0.001);
    const double side = held_->at.x() < 0.0 ? -1.0 : 1.0;
    const double width = std::clamp(roundTo(side * pointer().at.x(), step), 0.0, gaugeHalfWidthField().range.most);
    const double height = std::clamp(roundTo(pointer().at.y(), step), lowest, highest);
    const Vec2 point{feedback.readout.measure(translated("Half width"), Unit::Millimetres, width),
                     feedback.readout.measure(translated("Height"), Unit::Millimetres, height)};
    return held_->isNew ? Proposal{translated("Add point to gauge"), insertGaugePoint(scene(), held_->index, point)}
                        : Proposal{translated("Move point of gauge"), moveGaugePoint(scene(), held_->index, point)};
}

void GaugeTool::onDoubleClick() {
    if (const std::optional<Grip> grip = gripUnderMouse(); grip && !grip->isNew) {
        const auto remove = [index = grip->index](const Scene& now) { return removeGaugePoint(now, index); };
        if (const Result<void> done = session().apply(translated("Remove point of gauge"), scene(), remove); !done) {
            session().refuse(done.error());
        }
    }
}

} // namespace yardwright
