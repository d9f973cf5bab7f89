#include "editor/tools/crowd/station_select_tool.h"

#include "core/camera/station_picking.h"
#include "core/drawing/plan_symbols.h"
#include "core/scene/edits/moving.h"
#include "core/scene/edits/station_edits.h"
#include "core/scene/platform_line.h"
#include "editor/tools/along_track_tool.h"

namespace yardwright {
namespace {

/// The handles of a platform, by their numbers.
enum PlatformGrip : std::size_t { Start, End, Width };

void addPlatformHandles(const Scene& scene, const Platform& platform, std::vector<Handle>& handles) {
    const PlatformLine line(scene, platform);
    const Interval extent = line.extent();
    const auto add = [&](PlatformGrip grip, double distance, double share) {
        const Vec2 at = line.poseAt(distance).ahead(0.0, line.side() * (platform.edgeOffset + share * platform.width));
        handles.push_back({grip == Width ? HandleKind::Radius : HandleKind::Corner,
                           {platform.id, Part::Corner, grip},
                           at,
                           extent.length()});
    };
    add(Start, extent.from, 0.5);
    add(End, extent.to, 0.5);
    add(Width, extent.middle(), 1.0);
}

void addChainHandles(const StationPart& part, std::vector<Handle>& handles) {
    std::size_t first = 0;
    for (const Chain& chain : chainsOf(part)) {
        const std::size_t count = chain.points.size();
        for (std::size_t i = 0; i < count && count > 1; ++i) {
            const Vec2& point = chain.points[i];
            const Vec2& next = chain.points[(i + 1) % count];
            const Pick pick{part.id, Part::Corner, first + i};
            const double room = std::max((next - point).norm(), (chain.points[(i + count - 1) % count] - point).norm());
            handles.push_back({HandleKind::Corner, pick, point, room});
            if (chain.growable && (chain.closed || i + 1 < count)) {
                handles.push_back({HandleKind::NewCorner, pick, (point + next) / 2.0, (next - point).norm() / 3.0});
            }
        }
        first += count;
    }
}

std::vector<Handle> stationHandlesOf(const Scene& scene, const Selection& selection, Id storey) {
    constexpr std::size_t mostSelected = 8;
    std::vector<Handle> handles;
    for (const Pick& pick : selection.size() <= mostSelected ? selection : Selection()) {
        const std::optional<StationPart> part = stationPartOf(scene, pick.id);
        if (part && part->isOn(storeyOrLowest(scene, storey))) {
            part->kind == CrowdKind::Platform ? addPlatformHandles(scene, scene.platforms.at(pick.id), handles)
                                              : addChainHandles(*part, handles);
        }
    }
    return handles;
}

Proposal dragPlatformHandle(const Drag& drag, Platform platform, std::size_t grip) {
    const Projection at = drag.scene.tracks.at(platform.track).plan.project(drag.to.at);
    Readout& readout = drag.feedback.readout;
    const double distance = roundedDistance(at.distance, drag.to);
    if (grip == Width) {
        const double outwards = platform.side == PlatformSide::Left ? at.offset : -at.offset;
        platform.width = readout.measure(translated("Width"), Unit::Metres,
                                         roundedDistance(outwards - platform.edgeOffset, drag.to));
    } else if (grip == Start) {
        platform.from = platform.to - readout.measure(translated("Length"), Unit::Metres, platform.to - distance);
    } else {
        platform.to = platform.from + readout.measure(translated("Length"), Unit::Metres, distance - platform.from);
    }
    return {translated("Reshape platform"), changeCrowdObject(drag.scene, platform), Selection{{platform.id}}};
}

Id trainAt(const Scene& scene, const std::vector<RunningTrain>& trains, const Vec2& point) {
    const auto covers = [&](const Vehicle& car) {
        // The trains on show may be of a preview.
        return scene.tracks.find(car.track) && contains(Polygon{outlineOf(scene, car)}, point);
    };
    const auto found = std::ranges::find_if(trains, [&](const RunningTrain& train) {
        return scene.trains.find(train.train) && std::ranges::any_of(train.cars, covers);
    });
    return found == trains.end() ? Id::None : found->train;
}

Proposal dragTrain(const Drag& drag, Train train) {
    const Track& track = drag.scene.tracks.at(drag.scene.platforms.at(train.platform).track);
    const double run = track.plan.project(drag.to.at).distance - track.plan.project(drag.from).distance;
    train.stopOffset = drag.feedback.readout.measure(translated("Stops at"), Unit::Metres,
                                                     roundedDistance(train.stopOffset + run, drag.to));
    return {translated("Move the train's stop"), changeCrowdObject(drag.scene, train)};
}

} // namespace

DrawList StationSelectTool::handles(const Scene& shown, double metresPerPixel) const {
    DrawList list = SelectTool::handles(shown, metresPerPixel);
    for (const Handle& handle : stationHandlesOf(shown, session().selection(), storey_)) {
        list.marks.push_back(markOf(handle));
    }
    return list;
}

std::string StationSelectTool::hint() const {
    const Selection& selection = session().selection();
    if (!selectedIn(scene().platforms, selection).empty()) {
        return translated(
            "Drag a square to move an end, the diamond to set the width, or the platform along its track.");
    }
    if (!selection.empty() && stationPartOf(scene(), selection.back().id)) {
        return translated(
            "Drag it, a square to move a corner, or a plus to add one. Shift frees a rectangle's corner.");
    }
    if (!selectedIn(scene().trains, selection).empty()) {
        return translated("While the train is on show, drag it to change where it stops. X reverses it.");
    }
    if (!selectedIn(scene().tracks, selection).empty()) {
        return SelectTool::hint();
    }
    return hasCrowd(scene())
               ? translated(
                     "Click a part or a person, or drag a box. With nothing selected, Properties shows the model.")
               : translated("Draw a floor (L), or lay a track (T) and put a platform (P) beside it.");
}

std::vector<Handle> StationSelectTool::grips() const {
    std::vector<Handle> all = SelectTool::grips();
    std::ranges::copy(stationHandlesOf(scene(), session().selection(), storey_), std::back_inserter(all));
    return all;
}

Id StationSelectTool::objectUnder() const {
    if (pressed() && (onPerson_ || passedOver_ != Id::None)) {
        return Id::None;
    }
    // The middle of an edge is as much the object's as anything that lies beside it.
    if (const std::optional<Handle> handle = pressed() ? handleAt(grips(), pointer()) : std::nullopt;
        handle && crowdKindOf(scene(), handle->corner.id)) {
        return handle->corner.id;
    }
    const Id part = stationPartAt(scene(), storeyOrLowest(scene(), storey_), pointer().at, reach());
    const Id found = part != Id::None ? part : trainAt(scene(), trains_(), pointer().at);
    return found != Id::None ? found : SelectTool::objectUnder();
}

Selection StationSelectTool::objectsWithin(const Box2& box, bool touching) const {
    return stationPartsIn(scene(), storeyOrLowest(scene(), storey_), box, touching);
}

void StationSelectTool::onPress() {
    const bool onHandle = handleAt(grips(), pointer()).has_value();
    const Id part = stationPartAt(scene(), storeyOrLowest(scene(), storey_), pointer().at, reach());
    const bool underfoot = scene().floors.find(part) || scene().platforms.find(part);
    onPerson_ = !onHandle && pickPerson_(pointer());
    passedOver_ = !onHandle && !onPerson_ && underfoot && !involves(session().selection(), part) ? part : Id::None;
    SelectTool::onPress();
}

void StationSelectTool::onRelease() {
    const Id clicked = dragging() ? Id::None : passedOver_;
    SelectTool::onRelease();
    if (clicked != Id::None) {
        session().select(afterClick(session().selection(), {clicked}, pointer().shift));
    }
}

Proposal StationSelectTool::dragged(const Drag& drag, const Handle& handle) const {
    const Id id = handle.corner.id;
    if (!crowdKindOf(drag.scene, id)) {
        return SelectTool::dragged(drag, handle);
    }
    if (const auto platform = drag.scene.platforms.find(id)) {
        return dragPlatformHandle(drag, *platform, handle.corner.index);
    }
    const std::vector<Vec2> line = stationPartOf(drag.scene, id).value_or(StationPart{}).line;
    const bool turns = line.size() == 2 && handle.kind == HandleKind::Corner;
    const Snap snapped =
        snapInStation(drag.scene, drag.to, {turns ? std::optional(line[1 - handle.corner.index]) : std::nullopt, id});
    drag.feedback.show(snapped);
    const double east = drag.feedback.readout.measure(translated("East"), Unit::Metres, snapped.point.x());
    const Vec2 point(east, drag.feedback.readout.measure(translated("North"), Unit::Metres, snapped.point.y()));
    if (handle.kind == HandleKind::NewCorner) {
        return {translated("Add corner"), insertPoint(drag.scene, id, handle.corner.index, point), Selection{{id}}};
    }
    return {translated("Move corner"), movePoint(drag.scene, id, handle.corner.index, point, !drag.to.shift),
            Selection{{id}}};
}

Proposal StationSelectTool::dragged(const Drag& drag, Id grabbed) const {
    if (const auto train = drag.scene.trains.find(grabbed)) {
        return dragTrain(drag, *train);
    }
    const std::optional<StationPart> part = stationPartOf(drag.scene, grabbed);
    if (!part) {
        return SelectTool::dragged(drag, grabbed);
    }
    Vec2 offset = (drag.to.at - drag.from).unaryExpr([&drag](double run) { return roundedDistance(run, drag.to); });
    // The corner nearest to where it was taken hold of snaps, so that parts can be set against each other.
    if (const std::vector<Chain> chains = chainsOf(*part); !chains.empty() && drag.selection.size() == 1) {
        const Vec2 corner = std::ranges::min(chains.front().points, {},
                                             [&drag](const Vec2& point) { return (point - drag.from).norm(); });
        Pointer carried = drag.to;
        carried.at = corner + drag.to.at - drag.from;
        const Snap snapped = snapInStation(drag.scene, carried, {.ignored = grabbed});
        drag.feedback.show(snapped);
        offset = snapped.point - corner;
    }
    offset.x() = drag.feedback.readout.measure(translated("East by"), Unit::Metres, offset.x());
    offset.y() = drag.feedback.readout.measure(translated("North by"), Unit::Metres, offset.y());
    return {translated("Move"), moveSelection(drag.scene, drag.selection, Motion::shift(offset))};
}

} // namespace yardwright
