#include "editor/tools/track_tool.h"

#include "core/scene/edits/laying_edits.h"
#include "core/scene/nearest.h"

namespace yardwright {

void TrackTool::startFrom(const Port& port) {
    stops_ = {{outwardPose(scene().tracks.at(port.track), port.side).point, port}};
}

std::string TrackTool::hint() const {
    return stops_.empty()
               ? "Click where the track starts, or on the end of a track to extend it."
               : "Click each corner; double-click or Enter finishes. Type a length, Tab for angle and radius.";
}

std::vector<Property> TrackTool::options() {
    return {propertyOf(curve_, "radius"), propertyOf(curve_, "transition")};
}

TrackTool::Stop TrackTool::nextStop(Feedback& feedback) {
    SnapContext context;
    if (!stops_.empty()) {
        context.from = stops_.back().point;
        context.ignored = stops_.front().port;
        if (const std::optional<Port>& port = stops_.back().port) {
            context.tangent = outwardPose(scene().tracks.at(port->track), port->side).heading;
        }
    }
    const Snap snapped = snap(scene(), pointer(), context);
    Readout& readout = feedback.readout;
    Vec2 point = snapped.point;
    drawnCurve_ = curve_;
    if (context.from) {
        const double length = readout.measure("Length", Unit::Metres, (point - *context.from).norm());
        point = Pose{*context.from, readout.measure("Angle", Unit::Degrees, headingOf(point - *context.from))}.ahead(
            length);
        drawnCurve_.radius = readout.measure("Radius", Unit::Metres, curve_.radius);
    } else {
        point.x() = readout.measure("East", Unit::Metres, point.x());
        point.y() = readout.measure("North", Unit::Metres, point.y());
    }
    if ((point - snapped.point).norm() > 1e-6) {
        return {point};
    }
    feedback.show(snapped);
    return {snapped.point, snapped.port};
}

Proposal TrackTool::trackThrough(const std::vector<Stop>& stops) const {
    const std::optional<Port>& first = stops.front().port;
    const std::optional<Port>& last = stops.back().port;
    std::vector<Vec2> points;
    for (const Stop& stop : stops) {
        if (!stop.port) {
            points.push_back(stop.point);
        }
    }
    if (first && last) {
        return {"Join tracks", joinTracks(scene(), *first, *last, points, drawnCurve_), Selection{{first->track}}};
    }
    if (const std::optional<Port> end = first ? first : last) {
        if (last) {
            std::ranges::reverse(points);
        }
        return {"Extend track", extendTrack(scene(), *end, points, drawnCurve_), Selection{{end->track}}};
    }
    // New track lies level with what is nearest, which matters where a survey has put that hundreds of metres up.
    const auto near = nearestTrack(scene(), points.front(), std::numeric_limits<double>::infinity());
    const double level = near ? scene().tracks.at(near->track).profile.levelAt(near->distance) : 0.0;
    return {"Lay track", layTrack(scene(), points, drawnCurve_, level), Selection{{scene().nextId()}}};
}

std::optional<Proposal> TrackTool::propose(Feedback& feedback) {
    std::vector<Stop> stops = stops_;
    next_.reset();
    if (!finishing_) {
        const Stop next = nextStop(feedback);
        constexpr double onLastPixels = 4.0;
        if (stops.empty() || feedback.readout.hasTyped() || pointer().pixelsTo(stops.back().point) > onLastPixels) {
            next_ = next;
            stops.push_back(next);
        }
    }
    Path tangents{{}, Ink::Faint, Layer::Highlight, PathStyle::Dashed};
    for (const Stop& stop : stops) {
        tangents.points.push_back(stop.point);
        feedback.overlay.marks.push_back({stop.point, MarkShape::Square, Ink::Selected});
    }
    feedback.overlay.paths.push_back(std::move(tangents));
    return stops.size() < 2 ? std::nullopt : std::optional(trackThrough(stops));
}

void TrackTool::addNext() {
    if (!problem().empty()) {
        session().refuse({problem()});
    } else if (next_) {
        stops_.push_back(*next_);
        curve_ = drawnCurve_;
        clearTyped();
        if (stops_.size() > 1 && stops_.back().port) {
            finish();
        } else {
            refresh();
        }
    }
}

void TrackTool::onRelease() {
    // A first press that is dragged gives both the start and the next point.
    if (const std::optional<Pointer>& start = pressed(); start && dragging() && stops_.empty()) {
        const Snap first = snap(scene(), *start, {});
        stops_.push_back({first.point, first.port});
        refresh();
    }
    addNext();
}

void TrackTool::onConfirm() {
    if (feedback().readout.hasTyped()) {
        addNext();
    } else {
        finish();
    }
}

void TrackTool::finish() {
    finishing_ = true;
    drawnCurve_ = curve_;
    refresh();
    accept();
}

bool TrackTool::onBackspace() {
    if (stops_.empty()) {
        return false;
    }
    stops_.pop_back();
    return true;
}

void TrackTool::onReset() {
    stops_.clear();
    next_.reset();
    finishing_ = false;
}

} // namespace yardwright
