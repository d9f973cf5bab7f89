#include "editor/tools/crowd/sketch_tool.h"

#include "core/camera/station_picking.h"
#include "core/scene/station_parts.h"

namespace yardwright {

Id SketchTool::storey() const {
    return storeyOrLowest(scene(), storey_);
}

std::string SketchTool::directions() const {
    if (figure_ == Figure::Line) {
        return points_.empty() ? translated("Drag, or click both ends.")
                               : translated("Click the other end, or type a length.");
    }
    if (!points_.empty()) {
        return translated("Click each corner; a double click or Enter finishes, and Backspace takes one back.");
    }
    return figure_ == Figure::Area ? translated("Drag a rectangle, or click each corner.")
                                   : translated("Drag, or click each corner.");
}

void SketchTool::conclude() {
    if (points_.size() >= leastPoints()) {
        finish();
    }
}

Vec2 SketchTool::firstPoint(Feedback& feedback) const {
    const Snap snapped = snapInStation(scene(), pointer());
    feedback.show(snapped);
    const double east = feedback.readout.measure(translated("East"), Unit::Metres, snapped.point.x());
    return {east, feedback.readout.measure(translated("North"), Unit::Metres, snapped.point.y())};
}

Vec2 SketchTool::pointAfter(const Vec2& last, Feedback& feedback) const {
    const Snap snapped = snapInStation(scene(), pointer(), {last});
    feedback.show(snapped);
    const Vec2 run = snapped.point - last;
    const double length = feedback.readout.measure(translated("Length"), Unit::Metres, run.norm());
    const double angle = feedback.readout.measure(translated("Angle"), Unit::Degrees, headingOf(run));
    return feedback.readout.hasTyped() ? Vec2(last + length * directionOf(angle)) : snapped.point;
}

std::vector<Vec2> SketchTool::rectangleFrom(const Vec2& corner, Feedback& feedback) const {
    const Snap snapped = snapInStation(scene(), pointer());
    feedback.show(snapped);
    Vec2 opposite = snapped.point;
    for (const int axis : {0, 1}) {
        const double run = opposite[axis] - corner[axis];
        const double size = feedback.readout.measure(axis == 0 ? translated("Width") : translated("Depth"),
                                                     Unit::Metres, std::abs(run));
        // What was not typed stays exactly where it snapped.
        opposite[axis] = size == std::abs(run) ? opposite[axis] : corner[axis] + std::copysign(size, run);
    }
    const Box2 box = Box2(corner).extend(opposite);
    return box.volume() > 0.0 ? rectangleOf(box).outline : std::vector<Vec2>();
}

bool SketchTool::isClosing() const {
    return points_.size() >= 3 && (pointer().at - points_.front()).norm() <= reach();
}

std::optional<Proposal> SketchTool::propose(Feedback& feedback) {
    std::vector<Vec2> points = points_;
    if (isDragged()) {
        points = figure_ == Figure::Area ? rectangleFrom(anchor_, feedback)
                                         : std::vector{anchor_, pointAfter(anchor_, feedback)};
    } else if (points_.empty()) {
        next_ = firstPoint(feedback);
    } else if (!finishing_) {
        next_ = pointAfter(points_.back(), feedback);
        if (isClosing() && !feedback.readout.hasTyped()) {
            next_ = points_.front();
            feedback.overlay.marks.push_back({next_, MarkShape::Circle, Ink::Guide});
        }
        if (next_ != points_.back() && (figure_ != Figure::Area || next_ != points_.front())) {
            points.push_back(next_);
        }
    }
    feedback.overlay.paths.push_back({points, Ink::Guide, Layer::Highlight});
    for (const Vec2& point : points_) {
        feedback.overlay.marks.push_back({point, MarkShape::Dot, Ink::Guide});
    }
    if (points.size() < leastPoints()) {
        const bool ending = finishing_ || isDragged();
        return ending ? std::optional(Proposal{"", fail("That is too little to draw")}) : std::nullopt;
    }
    Proposal proposal = build(points, feedback);
    if (proposal.result) {
        proposal.selection = Selection{{proposal.result->lastId}};
    }
    return proposal;
}

void SketchTool::onPress() {
    anchor_ = snapInStation(scene(), pointer()).point;
}

void SketchTool::onRelease() {
    if (isDragged()) {
        accept();
    } else {
        addNext();
    }
}

void SketchTool::onDoubleClick() {
    if (points_.size() >= leastPoints()) {
        finish();
    }
}

void SketchTool::onConfirm() {
    if (isDragged()) {
        accept();
    } else if (feedback().readout.hasTyped()) {
        addNext();
    } else if (!points_.empty()) {
        finish();
    }
}

bool SketchTool::onBackspace() {
    if (points_.empty()) {
        return false;
    }
    points_.pop_back();
    return true;
}

void SketchTool::onReset() {
    points_.clear();
    finishing_ = false;
}

void SketchTool::addNext() {
    if (const std::optional<Error>& mistyped = feedback().readout.problem()) {
        session().refuse(*mistyped);
        return;
    }
    const bool closes = points_.size() >= 3 && next_ == points_.front();
    if ((points_.empty() || next_ != points_.back()) && !(closes && figure_ == Figure::Area)) {
        points_.push_back(next_);
    }
    clearTyped();
    if (closes || (figure_ == Figure::Line && points_.size() == 2)) {
        finish();
    } else {
        refresh();
    }
}

void SketchTool::finish() {
    finishing_ = true;
    refresh();
    accept();
}

} // namespace yardwright
