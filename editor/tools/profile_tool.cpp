#include "editor/tools/profile_tool.h"

#include "core/scene/edits/fixture_edits.h"
#include "core/scene/edits/profile_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "core/scene/network.h"
#include "editor/tools/placing_tools.h"

namespace yardwright {
namespace {

constexpr double gripPixels = 8.0;

Vec2 placeOf(const GradientPoint& point) {
    return {point.distance, point.level};
}

bool isInner(const Track& track, const Pick& pick) {
    return pick.id == track.id && pick.part == Part::GradientPoint && pick.index > 0 &&
           pick.index + 1 < track.profile.points().size();
}

/// Selects the point that an edit has left nearest to a distance; its number may have changed.
Proposal withPointAt(std::string step, Result<Scene> result, Id track, double distance) {
    if (!result) {
        return {std::move(step), std::move(result)};
    }
    const std::vector<GradientPoint>& points = result->tracks.at(track).profile.points();
    const auto point =
        std::ranges::min_element(points, {}, [&](const auto& each) { return std::abs(each.distance - distance); });
    const Selection selection{{track, Part::GradientPoint, static_cast<std::size_t>(point - points.begin())}};
    return {std::move(step), std::move(result), selection};
}

} // namespace

std::array<Vec2, 2> radiusHandles(const Profile& profile, std::size_t index, double metresPerPixel) {
    const VerticalCurve& curve = profile.curve(index);
    const double reach = std::max(curve.extent().length() / 2.0, 2.5 * gripPixels * metresPerPixel);
    return {placeOf(curve.point) - reach * Vec2(1.0, curve.gradientIn),
            placeOf(curve.point) + reach * Vec2(1.0, curve.gradientOut)};
}

std::string ProfileTool::hint() const {
    return translated(
        "Drag the line or double-click to add a gradient point. Drag a square to move one, its diamonds to set its "
        "radius.");
}

DrawList ProfileTool::handles(const Scene& shown, double metresPerPixel) const {
    DrawList list;
    const auto track = shown.tracks.find(track_);
    for (const Pick& pick : session().selection()) {
        if (track && isInner(*track, pick)) {
            for (const Vec2& at : radiusHandles(track->profile, pick.index, metresPerPixel)) {
                list.marks.push_back({at, MarkShape::Diamond, Ink::Selected});
            }
        }
    }
    return list;
}

ProfileTool::Target ProfileTool::targetUnderMouse(const Track& track) const {
    const Profile& profile = track.profile;
    Target target;
    double nearest = gripPixels;
    const auto consider = [&](const Vec2& at, Grip grip, const Pick& pick) {
        if (pointer().pixelsTo(at) < nearest) {
            nearest = pointer().pixelsTo(at);
            target = {grip, pick};
        }
    };
    for (std::size_t i = 0; i < profile.points().size(); ++i) {
        const Pick pick{track.id, Part::GradientPoint, i};
        consider(placeOf(profile.points()[i]), Grip::Point, pick);
        if (isInner(track, pick) && std::ranges::count(session().selection(), pick) > 0) {
            for (const Vec2& at : radiusHandles(profile, i, pointer().pixel.x())) {
                consider(at, Grip::Radius, pick);
            }
        }
    }
    const double distance = std::clamp(pointer().at.x(), 0.0, track.length());
    if (target.grip != Grip::Nothing || pointer().pixelsTo({distance, profile.levelAt(distance)}) > gripPixels) {
        return target;
    }
    for (const auto& vehicle : scene().vehicles.referringTo(track.id)) {
        if (vehicle->extent().contains(distance)) {
            return {Grip::Object, {vehicle->id}};
        }
    }
    for (const auto& retarder : scene().retarders.referringTo(track.id)) {
        if (retarder->extent().contains(distance)) {
            return {Grip::Retarder, {retarder->id}};
        }
    }
    for (const auto& turnout : turnoutsOn(scene(), track.id)) {
        if (turnout->extent().contains(distance)) {
            return {Grip::Line, {turnout->id}};
        }
    }
    return {Grip::Line, {track.id}};
}

void ProfileTool::onPress() {
    const auto track = scene().tracks.find(track_);
    target_ = track ? targetUnderMouse(*track) : Target{};
    if (track && target_.grip != Grip::Radius) {
        const bool keeps = target_.grip == Grip::Nothing && !pointer().shift;
        session().select(afterClick(session().selection(), keeps ? Pick{track_} : target_.pick, pointer().shift));
    }
}

Vec2 ProfileTool::measuredPoint(const Track& track, const GradientPoint* before, Feedback& feedback) const {
    const Pointer& mouse = pointer();
    double level = mouse.control ? mouse.at.y() : roundTo(mouse.at.y(), roundStep(mouse.pixel.y()));
    for (const GradientPoint& other : track.profile.points()) {
        if (!mouse.control && std::abs(other.level - mouse.at.y()) < 3.0 * mouse.pixel.y()) {
            level = other.level;
        }
    }
    level = feedback.readout.measure(translated("Level"), Unit::Metres, level);
    const double rounded = std::clamp(roundedDistance(mouse.at.x(), mouse), 0.0, track.length());
    const double distance = feedback.readout.measure(translated("Distance"), Unit::Metres, rounded);
    if (before != nullptr && distance > before->distance) {
        const double run = distance - before->distance;
        const double gradient = (level - before->level) / run;
        if (const double typed = feedback.readout.measure(translated("Gradient"), Unit::PerMille, gradient);
            typed != gradient) {
            level = before->level + typed * run;
        }
    }
    return {distance, level};
}

Proposal ProfileTool::dragPoint(const Track& track, Feedback& feedback) const {
    const std::size_t index = target_.pick.index;
    GradientPoint point = track.profile.points()[index];
    const Vec2 at = measuredPoint(track, index > 0 ? &track.profile.points()[index - 1] : nullptr, feedback);
    point.distance = isInner(track, target_.pick) ? at.x() : point.distance;
    point.level = at.y();
    return withPointAt(translated("Move gradient point"), setGradientPoint(scene(), track.id, index, point), track.id,
                       point.distance);
}

Proposal ProfileTool::dragRadius(const Track& track, const Vec2& from, Feedback& feedback) const {
    VerticalCurve curve = track.profile.curve(target_.pick.index);
    GradientPoint point = curve.point;
    const double outward = (pointer().at.x() - from.x()) * (from.x() < point.distance ? -1.0 : 1.0);
    const double reach = std::max(curve.extent().length() / 2.0 + outward, 0.0);
    curve.point.radius = 1.0;
    const double radius = reach / std::max(curve.extent().length() / 2.0, 1e-9);
    const double rounded = pointer().control ? radius : roundTo(radius, roundStep(std::max(radius / 50.0, 10.0)));
    point.radius = feedback.readout.measure(translated("Radius"), Unit::Metres, rounded);
    return withPointAt(translated("Set vertical radius"),
                       setGradientPoint(scene(), track.id, target_.pick.index, point), track.id, point.distance);
}

Proposal ProfileTool::dragRetarder(const Vec2& from, Feedback& feedback) const {
    Retarder retarder = scene().retarders.at(target_.pick.id);
    const double moved = retarder.distance + pointer().at.x() - from.x();
    retarder.distance =
        feedback.readout.measure(translated("Middle at"), Unit::Metres, roundedDistance(moved, pointer()));
    return {translated("Move retarder"), placeRetarder(scene(), retarder)};
}

Proposal ProfileTool::addPoint(const Track& track, const Vec2& point) const {
    return withPointAt(translated("Add gradient point"), addGradientPoint(scene(), track.id, point.x(), point.y()),
                       track.id, point.x());
}

std::optional<Proposal> ProfileTool::propose(Feedback& feedback) {
    const auto track = scene().tracks.find(track_);
    const std::optional<Pointer>& start = pressed();
    if (track && !start) {
        session().hover(targetUnderMouse(*track).pick);
    }
    if (!track || !start || !dragging()) {
        return std::nullopt;
    }
    session().hover({});
    const std::vector<GradientPoint>& points = track->profile.points();
    switch (target_.grip) {
    case Grip::Point:
        return dragPoint(*track, feedback);
    case Grip::Radius:
        return dragRadius(*track, start->at, feedback);
    case Grip::Line: {
        const auto next =
            std::ranges::lower_bound(points.begin() + 1, points.end(), pointer().at.x(), {}, &GradientPoint::distance);
        return addPoint(*track, measuredPoint(*track, &*(next - 1), feedback));
    }
    case Grip::Object: {
        const double moved = scene().vehicles.at(target_.pick.id).distance + pointer().at.x() - start->at.x();
        const double middle =
            feedback.readout.measure(translated("Middle at"), Unit::Metres, roundedDistance(moved, pointer()));
        const double snap = feedback.readout.hasTyped() ? 0.0 : couplingSnap(pointer());
        return Proposal{translated("Move vehicles"), moveVehicles(scene(), {target_.pick.id}, {track_, middle, snap})};
    }
    case Grip::Retarder:
        return dragRetarder(start->at, feedback);
    case Grip::Nothing:
        break;
    }
    const Vec2& to = pointer().at;
    feedback.overlay.paths = {{{start->at, {to.x(), start->at.y()}, to, {start->at.x(), to.y()}},
                               Ink::Selected,
                               Layer::Highlight,
                               PathStyle::Filled,
                               1.0,
                               0.0,
                               0.2}};
    return std::nullopt;
}

void ProfileTool::onRelease() {
    const auto track = scene().tracks.find(track_);
    if (track && target_.grip == Grip::Nothing && dragging()) {
        const Box2 box = Box2(pressed().value_or(pointer()).at).extend(pointer().at);
        Selection selection = pointer().shift ? session().selection() : Selection{};
        for (std::size_t i = 0; i < track->profile.points().size(); ++i) {
            const Pick pick{track_, Part::GradientPoint, i};
            if (box.contains(placeOf(track->profile.points()[i])) && std::ranges::count(selection, pick) == 0) {
                selection.push_back(pick);
            }
        }
        session().select(selection.empty() ? Selection{{track_}} : selection);
    }
    accept();
}

void ProfileTool::onDoubleClick() {
    const auto track = scene().tracks.find(track_);
    const Grip grip = track ? targetUnderMouse(*track).grip : Grip::Point;
    if (grip != Grip::Line && grip != Grip::Retarder && grip != Grip::Nothing) {
        return;
    }
    Feedback unused;
    Vec2 point = measuredPoint(*track, nullptr, unused);
    point.y() = grip != Grip::Nothing ? track->profile.levelAt(point.x()) : point.y();
    if (Proposal added = addPoint(*track, point); added.result) {
        session().commit(added.step, std::move(*added.result), added.selection.value_or(Selection{}));
    } else {
        session().refuse(added.result.error());
    }
}

} // namespace yardwright
