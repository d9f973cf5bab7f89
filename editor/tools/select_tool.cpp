#include "editor/tools/select_tool.h"

#include "core/camera/plan_picking.h"
#include "core/scene/network.h"
#include "core/scene/station_parts.h"
#include "core/trains/packing.h"
#include "editor/tools/cloth/load_drags.h"

namespace yardwright {

std::string SelectTool::hint() const {
    if (std::ranges::count(session().selection(), Part::Cargo, &Pick::part) > 0) {
        return translated(
            "Drag the load on its wagon or onto another; R turns it. Shift+T covers it. Another click selects what "
            "is under it.");
    }
    if (!selectedIn(scene().cloths, session().selection()).empty()) {
        return translated(
            "Drag the sheet in 3D to pull it, or in the plan to drop it elsewhere. Its material is in Properties.");
    }
    if (!selectedIn(scene().scenery, session().selection()).empty()) {
        return translated("Drag scenery in the plan to move it. R turns it; its level and scale are in Properties.");
    }
    if (!selectedIn(scene().clearanceRoutes, session().selection()).empty()) {
        return translated(
            "Drag a square to move an end of the route. Drag in the chart to take the vehicle along it; X turns it.");
    }
    if (!selectedIn(scene().pictures, session().selection()).empty()) {
        return translated("Drag the picture by its edge to move it. R turns it, and Q scales it by two points.");
    }
    if (!selectedIn(scene().callouts, session().selection()).empty()) {
        return translated("Drag the words or the square alone, or the line to move both. The words are in Properties.");
    }
    if (scene().tracks.empty()) {
        return translated("Choose the Track tool (T) to lay the first track.");
    }
    if (!selectedIn(scene().yards, session().selection()).empty()) {
        return translated("Change the yard's figures in Properties, and it is generated again. X mirrors it.");
    }
    if (const std::vector<Id> tracks = selectedIn(scene().tracks, session().selection()); !tracks.empty()) {
        if (!scene().yards.referringTo(tracks.back()).empty()) {
            return translated(
                "Double-click this track to select its whole yard, whose figures are then in Properties.");
        }
        return translated(
            "Drag a square to move a corner, a diamond to set its radius, a plus to add one. Ctrl turns snapping "
            "off.");
    }
    if (!selectedIn(scene().vehicles, session().selection()).empty()) {
        return translated(
            "Drag vehicles along the track or onto another. Double-click selects the whole rake; X flips.");
    }
    return translated("Click or drag a box to select; Shift adds. The wheel zooms, the middle button or Space pans.");
}

std::vector<Handle> SelectTool::grips() const {
    return handlesOf(scene(), session().selection());
}

Id SelectTool::objectUnder() const {
    return objectAt(scene(), pointer().at, reach());
}

Selection SelectTool::objectsWithin(const Box2& box, bool touching) const {
    Selection found = objectsIn(scene(), box, touching);
    // The yard shows a station only as a ghost, which a box must not catch unnoticed.
    std::erase_if(found, [this](const Pick& pick) { return crowdKindOf(scene(), pick.id).has_value(); });
    return found;
}

Proposal SelectTool::dragged(const Drag& drag, const Handle& handle) const {
    return dragHandle(drag, handle);
}

Proposal SelectTool::dragged(const Drag& drag, Id grabbed) const {
    return dragObject(drag, grabbed);
}

void SelectTool::onPress() {
    const Selection& selection = session().selection();
    handle_ = handleAt(grips(), pointer());
    object_ = objectUnder();
    // What is selected keeps the mouse, and a second click goes on to what lies under it.
    const Selection stack = picksOn(scene(), object_, pointer().at, reach());
    const auto held = std::ranges::find_first_of(stack, selection);
    part_ = held == stack.end() ? stack.front() : *held;
    next_ = held == stack.end() || selection.size() > 1
                ? part_
                : stack[static_cast<std::size_t>(held - stack.begin() + 1) % stack.size()];
    if (handle_ && handle_->kind == HandleKind::NewCorner && object_ != handle_->corner.id) {
        handle_.reset(); // Whatever stands in the middle of a straight must stay within reach.
    }
    if (handle_) {
        if (handle_->kind != HandleKind::NewCorner) {
            session().select(afterClick(selection, handle_->corner, pointer().shift));
        }
    } else if (pointer().shift || std::ranges::count(selection, part_) == 0) {
        session().select(afterClick(selection, part_, pointer().shift));
    }
}

std::optional<Proposal> SelectTool::propose(Feedback& feedback) {
    const std::optional<Pointer>& start = pressed();
    if (!start) {
        session().hover({objectUnder()});
    }
    if (!start || !dragging()) {
        return std::nullopt;
    }
    session().hover({});
    const Drag drag{scene(), session().selection(), start->at, pointer(), feedback};
    if (handle_) {
        return dragged(drag, *handle_);
    }
    if (part_.part == Part::Cargo) {
        return dragCargo(drag, part_);
    }
    if (part_.id != object_) {
        return dragCloth(drag, part_.id);
    }
    if (object_ != Id::None) {
        return involves(drag.selection, object_) ? std::optional(dragged(drag, object_)) : std::nullopt;
    }
    const std::vector<Vec2> box{
        drag.from, {drag.to.at.x(), drag.from.y()}, drag.to.at, {drag.from.x(), drag.to.at.y()}, drag.from};
    const bool touching = drag.to.at.x() < drag.from.x();
    feedback.overlay.paths = {{box, Ink::Selected, Layer::Highlight, PathStyle::Filled, 0.0, 0.0, 0.12},
                              {box, Ink::Selected, Layer::Highlight, touching ? PathStyle::Dashed : PathStyle::Line}};
    return std::nullopt;
}

void SelectTool::onRelease() {
    const Vec2 from = pressed().value_or(pointer()).at;
    if (!handle_ && object_ == Id::None && dragging()) {
        // As in CAD programs, a box drawn leftwards also takes what it only touches.
        Selection selection = session().selection();
        for (const Pick& pick : objectsWithin(Box2(from).extend(pointer().at), pointer().at.x() < from.x())) {
            if (std::ranges::count(session().selection(), pick) == 0) {
                selection.push_back(pick);
            }
        }
        session().select(std::move(selection));
    } else if (!handle_ && !dragging() && !pointer().shift) {
        session().select(afterClick({}, next_, false));
    }
    accept();
}

void SelectTool::onDoubleClick() {
    for (const auto& yard : scene().yards.referringTo(objectUnder())) {
        session().select({{yard->id}});
    }
    const auto clicked = scene().vehicles.find(objectAt(scene(), pointer().at, reach()));
    std::vector<Vehicle> vehicles = clicked ? vehiclesOn(scene(), clicked->track) : std::vector<Vehicle>{};
    for (const std::span<Vehicle> rake : rakesOf(vehicles)) {
        if (extentOf(rake).contains(clicked->distance)) {
            Selection selection(rake.size());
            std::ranges::transform(rake, selection.begin(), [](const Vehicle& vehicle) { return Pick{vehicle.id}; });
            session().select(std::move(selection));
        }
    }
}

} // namespace yardwright
