#include "editor/tools/track_tool.h"

#include "core/scene/diff.h"
#include "core/scene/edits/laying_edits.h"
#include "core/scene/nearest.h"
#include "core/scene/network.h"

namespace yardwright {
namespace {

/// The least radius that an edit has laid and the changed tracks did not have before; 0 if there is none.
double tightestNewRadius(const Scene& before, const Scene& after) {
    const auto curvaturesIn = [changed = diff(before, after).changed](const Scene& scene) {
        std::set<double> curvatures{0.0};
        for (const Id id : changed) {
            if (const auto track = scene.tracks.find(id)) {
                std::ranges::transform(track->plan.elements(), std::inserter(curvatures, curvatures.end()),
                                       &PlanElement::greatestCurvature);
            }
        }
        return curvatures;
    };
    std::vector<double> added;
    std::ranges::set_difference(curvaturesIn(after), curvaturesIn(before), std::back_inserter(added));
    return added.empty() ? 0.0 : 1.0 / added.back();
}

} // namespace

void TrackTool::startFrom(const Port& port) {
    stops_ = {{outwardPose(scene().tracks.at(port.track), port.side).point, port}};
}

std::string TrackTool::hint() const {
    if (stops_.size() == 1 && stops_.front().port && turnoutAt(scene(), {stops_.front().port->track, Side::Start})) {
        return translated(
            "Double-click beside a track for a parallel siding, or click each corner. Escape leaves the end as it "
            "is.");
    }
    return stops_.empty()
               ? translated("Click where the track starts, or on the end of a track to extend it.")
               : translated(
                     "Click each corner; double-click or Enter finishes. Type a length, Tab for angle and radius.");
}

std::vector<Property> TrackTool::options() {
    return {propertyOf(curve_, "radius"), propertyOf(curve_, "transition")};
}

std::optional<TrackTool::Stop> TrackTool::parallelStop(const Port& from, Feedback& feedback) {
    const Pose start = outwardPose(scene().tracks.at(from.track), from.side);
    std::optional<ParallelRun> run = parallelRun(scene(), pointer(), from);
    if (!run || !run->corner(start, curve_.radius)) {
        return std::nullopt;
    }
    run->offset = std::copysign(feedback.readout.measure(translated("Spacing"), Unit::Metres, std::abs(run->offset)),
                                run->offset);
    drawnCurve_.radius = feedback.readout.measure(translated("Radius"), Unit::Metres, curve_.radius);
    feedback.readout.note(translated("Parallel to {}", nameOf(scene(), run->neighbour)));
    feedback.overlay.paths.push_back(
        {{run->beside.point, run->end()}, Ink::Guide, Layer::Highlight, PathStyle::Dashed});
    return Stop{run->end(), std::nullopt, run->corner(start, 0.0)};
}

TrackTool::Stop TrackTool::nextStop(Feedback& feedback) {
    SnapContext context;
    if (!stops_.empty()) {
        context.from = stops_.back().point;
        context.ignored = stops_.front().port;
        if (const std::optional<Port>& port = stops_.back().port) {
            context.tangent = outwardPose(scene().tracks.at(port->track), port->side).heading;
            context.curvesAway = true;
        }
    }
    const Snap snapped = snap(scene(), pointer(), context);
    Readout& readout = feedback.readout;
    Vec2 point = snapped.point;
    drawnCurve_ = curve_;
    if (context.curvesAway && !snapped.port && snapped.guide != context.from) {
        if (std::optional<Stop> parallel = parallelStop(stops_.back().port.value_or(Port{}), feedback)) {
            return *parallel;
        }
    }
    if (context.from) {
        const double length = readout.measure(translated("Length"), Unit::Metres, (point - *context.from).norm());
        point =
            Pose{*context.from, readout.measure(translated("Angle"), Unit::Degrees, headingOf(point - *context.from))}
                .ahead(length);
        drawnCurve_.radius = readout.measure(translated("Radius"), Unit::Metres, curve_.radius);
    } else {
        point.x() = readout.measure(translated("East"), Unit::Metres, point.x());
        point.y() = readout.measure(translated("North"), Unit::Metres, point.y());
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
        if (stop.via) {
            points.push_back(*stop.via);
        }
        if (!stop.port) {
            points.push_back(stop.point);
        }
    }
    if (first && last) {
        return {translated("Join tracks"), joinTracks(scene(), *first, *last, points, drawnCurve_),
                Selection{{first->track}}};
    }
    if (const std::optional<Port> end = first ? first : last) {
        if (last) {
            std::ranges::reverse(points);
        }
        return {translated("Extend track"), extendTrack(scene(), *end, points, drawnCurve_), Selection{{end->track}}};
    }
    // New track lies level with what is nearest, which matters where a survey has put that hundreds of metres up.
    const auto near = nearestTrack(scene(), points.front(), std::numeric_limits<double>::infinity());
    const double level = near ? scene().tracks.at(near->track).profile.levelAt(near->distance) : 0.0;
    return {translated("Lay track"), layTrack(scene(), points, drawnCurve_, level), Selection{{scene().nextId()}}};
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
        tangents.points.insert(tangents.points.end(), {stop.via.value_or(stop.point), stop.point});
        feedback.overlay.marks.push_back({stop.point, MarkShape::Square, Ink::Selected});
    }
    feedback.overlay.paths.push_back(std::move(tangents));
    if (stops.size() < 2) {
        return std::nullopt;
    }
    Proposal proposal = trackThrough(stops);
    if (const double laid = proposal.result ? tightestNewRadius(scene(), *proposal.result) : 0.0;
        laid > 0.0 && fallsShort(laid, drawnCurve_.radius)) {
        feedback.readout.note(translated("Only room for radius {}", formatQuantity(std::floor(laid), Unit::Metres)));
    }
    return proposal;
}

void TrackTool::conclude() {
    if (stops_.size() > 1) {
        finish();
    }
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
