#include "editor/tools/site/note_tools.h"

#include "core/camera/site_picking.h"
#include "core/scene/edits/site_edits.h"
#include "core/scene/layers.h"

namespace yardwright {

Vec2 PointsTool::aim(Feedback& feedback) {
    const Snap snapped = snapToMeasure(scene(), pointer(), points_.empty() ? std::nullopt : std::optional(points_[0]));
    if (!feedback.readout.hasTyped()) {
        feedback.show(snapped);
    }
    return aimed_ = snapped.point;
}

void PointsTool::onPress() {
    began_ = points_.empty();
    if (began_) {
        refresh();
        points_.push_back(aimed_);
    }
}

void PointsTool::onRelease() {
    if (!began_ || dragging()) {
        advance();
    }
}

bool PointsTool::onBackspace() {
    if (points_.empty()) {
        return false;
    }
    points_.pop_back();
    return true;
}

void PointsTool::advance() {
    if (points_.size() == count_) {
        if (accept()) {
            onAccepted();
        }
    } else if (!problem().empty()) {
        session().refuse({problem()});
    } else if (!points_.empty() && aimed_ != points_.back()) {
        points_.push_back(aimed_);
        clearTyped();
        refresh();
    }
}

std::string DimensionTool::hint() const {
    return points().empty() ? translated("Click the first point. Ends, toes, fouling points and centre lines snap.")
           : points().size() < 2 ? translated("Click the second point; on another track it snaps square across.")
                                 : translated("Click where the line goes.");
}

std::optional<Proposal> DimensionTool::propose(Feedback& feedback) {
    Dimension dimension{.name = translated("Dimension 1")};
    if (points().size() < 2) {
        const Vec2 end = aim(feedback);
        if (points().empty() || end == points()[0]) {
            return std::nullopt;
        }
        dimension = spanning(dimension, {points()[0], end});
        dimension.length = feedback.readout.measure(translated("Length"), Unit::Metres, dimension.length);
        aimAt(dimension.pose().ahead(dimension.length));
    } else {
        dimension = spanning(dimension, {points()[0], points()[1]});
        const double offset = dimension.pose().local(pointer().at).y();
        const bool between = std::abs(offset) < reach() / 2.0;
        dimension.offset = feedback.readout.measure(translated("Offset"), Unit::Metres,
                                                    between ? 0.0 : roundTo(offset, roundStep(pointer().pixel.x())));
    }
    return Proposal{translated("Add dimension"), putOnSite(scene(), dimension), Selection{{scene().nextId()}}};
}

std::string CalloutTool::hint() const {
    return points().empty() ? translated("Click the place to point at.")
                            : translated("Click where the words go, and then type them.");
}

std::optional<Proposal> CalloutTool::propose(Feedback& feedback) {
    if (points().empty()) {
        aim(feedback);
        return std::nullopt;
    }
    const Callout callout{.text = translated("Note"), .level = levelNear(scene(), points()[0])};
    return Proposal{translated("Add call-out"), putOnSite(scene(), along(callout, {points()[0], pointer().at})),
                    Selection{{scene().nextId()}}};
}

Id TwoPointsTool::target() const {
    Id found = Id::None;
    const auto look = [&](const auto& table) {
        for (const auto& object : table) {
            const auto rankOf = [this](Id id) { return std::pair(involves(session().selection(), id), id); };
            found = !onHiddenLayer(scene(), *object) && rankOf(object->id) > rankOf(found) ? object->id : found;
        }
    };
    look(scene().pictures);
    look(scene().underlays);
    return found;
}

std::string TwoPointsTool::hint() const {
    if (target() == Id::None) {
        return translated("Add a picture or a DXF underlay from the Site menu first.");
    }
    return points().size() < 2
               ? translated("Click two points of {} whose distance you know, far apart.", nameOf(scene(), target()))
               : translated("Type their true distance and press Enter. Tab leads on to their angle, and the first "
                            "one's place.");
}

std::optional<Proposal> TwoPointsTool::propose(Feedback& feedback) {
    if (target() == Id::None) {
        return points().empty() ? std::nullopt : std::optional(Proposal{"", fail("There is no picture or underlay")});
    }
    std::vector<Vec2> line = points();
    std::optional<Proposal> proposal;
    if (line.size() < 2) {
        // Nothing but the underlay's own lines tells where its points are.
        const bool snaps = scene().underlays.find(target()) && !pointer().control;
        const Snap snapped = (snaps ? snapToUnderlays(scene(), pointer()) : std::nullopt).value_or(Snap{pointer().at});
        feedback.show(snapped);
        aimAt(line.emplace_back(snapped.point));
    } else {
        Readout& readout = feedback.readout;
        const double length = readout.measure(translated("Distance"), Unit::Metres, (line[1] - line[0]).norm());
        Pose first{{}, readout.measure(translated("Angle"), Unit::Degrees, headingOf(line[1] - line[0]))};
        first.point.x() = readout.measure(translated("First point east"), Unit::Metres, line[0].x());
        first.point.y() = readout.measure(translated("First point north"), Unit::Metres, line[0].y());
        proposal = Proposal{translated("Scale by two points"),
                            length > 0.0 && readout.hasTyped() ? fitByTwoPoints(scene(), target(), {line[0], line[1]},
                                                                                {first.point, first.ahead(length)})
                            : readout.hasTyped()               ? fail("The distance must be more than 0")
                                                               : Result<Scene>(scene()),
                            Selection{{target()}}};
        line = {first.point, first.ahead(length)};
    }
    for (const Vec2& point : line) {
        feedback.overlay.marks.push_back({point, MarkShape::Plus, Ink::Guide});
    }
    feedback.overlay.paths.push_back({line, Ink::Guide, Layer::Highlight, PathStyle::Line, 1.6});
    return proposal;
}

} // namespace yardwright
