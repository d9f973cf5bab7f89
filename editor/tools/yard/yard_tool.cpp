#include "editor/tools/yard/yard_tool.h"

#include "core/scene/edits/yard_edits.h"
#include "core/scene/nearest.h"
#include "editor/tools/own_types.h"
#include "editor/tools/yard/yard_sheets.h"

namespace yardwright {

std::string YardTool::hint() const {
    return translated(
        "Set the figures in Properties. Click where the lead starts or on a track's end; drag to give a direction.");
}

PropertySheet YardTool::sheet() {
    PropertySheet sheet{translated("New yard")};
    for (const std::string_view key : yardKeysFor(spec_.form)) {
        sheet.properties.push_back(propertyOf(spec_, key));
    }
    sheet.properties.front().set = [this](const FieldValue& form) {
        YardSpec changed = spec_;
        fieldOf<YardSpec>("form").set(changed, form);
        spec_ = withUsualTurnouts(changed, spec_.form);
        return Result<void>();
    };
    sheet.properties.push_back(turnoutChoice(scene(), spec_.turnout));
    sheet.properties.back().info.label = translated("Turnouts");
    return sheet;
}

std::optional<Proposal> YardTool::propose(Feedback& feedback) {
    const Snap start = snap(scene(), pressed().value_or(pointer()), {});
    const Selection yard{{scene().nextId()}};
    if (start.port) {
        feedback.show(start);
        return Proposal{translated("Generate yard"), addYard(scene(), spec_, *start.port), yard};
    }
    const Snap aim = dragging() ? snap(scene(), pointer(), {.from = start.point, .toEnds = false}) : start;
    feedback.show(aim);
    const double heading = feedback.readout.measure(translated("Angle"), Unit::Degrees,
                                                    dragging() ? headingOf(aim.point - start.point) : 0.0);
    // Beside other track, a yard most likely lies on that one's level.
    constexpr double sameSite = 2000.0;
    const std::optional<TrackPlace> near = nearestTrack(scene(), start.point, sameSite);
    const double level = near ? scene().tracks.at(near->track).profile.levelAt(near->distance) : 0.0;
    return Proposal{translated("Generate yard"), addYard(scene(), spec_, {start.point, wrapAngle(heading)}, level),
                    yard};
}

void YardTool::onConfirm() {
    if (const Id before = scene().lastId; accept() && scene().lastId != before) {
        placed_();
    }
}

} // namespace yardwright
