#include "editor/tools/placing_tools.h"

#include "core/scene/edits/track_edits.h"
#include "core/scene/edits/turnout_edits.h"
#include "core/scene/edits/vehicle_edits.h"
#include "editor/tools/own_types.h"

namespace yardwright {

std::string TurnoutTool::hint() const {
    return translated(
        "Click just beside a straight, on the side where the branch goes; or drag from the toe towards the branch.");
}

std::vector<Property> TurnoutTool::options() {
    return {turnoutChoice(scene(), model_.type), propertyOf(model_, "facing")};
}

std::optional<Proposal> TurnoutTool::proposeAt(const TrackPlace& place, Feedback& feedback) {
    Turnout turnout = model_;
    turnout.parent = place.track;
    turnout.distance = place.distance;
    const std::optional<TrackPlace> aim = draggedTo(place);
    if (aim && aim->distance != place.distance) {
        turnout.facing = aim->distance > place.distance ? Facing::Forward : Facing::Backward;
    }
    turnout.hand = aim.value_or(place).offset * turnout.sign() >= 0.0 ? Hand::Left : Hand::Right;
    Result<Scene> result = nearestSeat(scene(), turnout).and_then([&](double toe) {
        // The turnout slides to a straight close by, but a typed distance is meant exactly.
        const bool slides =
            !feedback.readout.hasTyped() && std::abs(toe - place.distance) < 2.0 * turnout.type.length();
        turnout.distance = slides ? toe : place.distance;
        return insertTurnout(scene(), turnout);
    });
    return Proposal{translated("Insert turnout"), std::move(result), Selection{{scene().nextId()}}};
}

void TurnoutTool::onConfirm() {
    if (const Id before = scene().lastId; accept() && scene().lastId != before) {
        placed_({scene().lastId, Side::End});
    }
}

std::string HumpTool::hint() const {
    return translated("Click the crest. Wagons roll towards the track's end, or the way you drag.");
}

std::vector<Property> HumpTool::options() {
    return {propertyOf(hump_, "height"), propertyOf(hump_, "ascent"), propertyOf(hump_, "ramp"),
            propertyOf(hump_, "brake_grade")};
}

std::optional<Proposal> HumpTool::proposeAt(const TrackPlace& place, Feedback& /*feedback*/) {
    const Side towards = draggedTo(place).value_or(place).distance < place.distance ? Side::Start : Side::End;
    return Proposal{translated("Add hump"), addHump(scene(), place.track, place.distance, towards, hump_),
                    Selection{{place.track}}};
}

std::string ClassTool::hint() const {
    return translated("Drag along a track to give that stretch the class, or click to give it to the whole track.");
}

std::optional<Proposal> ClassTool::proposeAt(const TrackPlace& place, Feedback& feedback) {
    Interval stretch{0.0, scene().tracks.at(place.track).length()};
    if (const std::optional<TrackPlace> end = draggedTo(place)) {
        stretch =
            Interval::between(place.distance, feedback.readout.measure(translated("To"), Unit::Metres, end->distance));
    } else if (!pressed()) {
        return std::nullopt;
    }
    return Proposal{translated("Set class"), setTrackClass(scene(), place.track, stretch, class_.trackClass),
                    Selection{{place.track}}};
}

std::string SplitTool::hint() const {
    return translated("Click a track to cut it in two, or type the distance.");
}

std::optional<Proposal> SplitTool::proposeAt(const TrackPlace& place, Feedback& /*feedback*/) {
    return Proposal{translated("Split track"), splitTrack(scene(), place.track, place.distance),
                    Selection{{place.track}}};
}

void VehicleTool::choose(const VehicleType& type, int count) {
    type_ = type;
    count_ = count;
}

std::string VehicleTool::hint() const {
    return translated("Click a track to place {} × {}. Choose the type and the number in the Library.", count_,
                      type_.name);
}

std::optional<Proposal> VehicleTool::proposeAt(const TrackPlace& place, Feedback& feedback) {
    const double snap = feedback.readout.hasTyped() ? 0.0 : couplingSnap(pointer());
    Result<Scene> result =
        addRake(scene(), type_, count_, {place.track, draggedTo(place).value_or(place).distance, snap});
    Selection added = result ? addedTo(result->vehicles, scene()) : Selection{};
    return Proposal{count_ == 1 ? translated("Place vehicle") : translated("Place rake"), std::move(result),
                    std::move(added)};
}

double couplingSnap(const Pointer& pointer) {
    return pointer.control ? 0.0 : std::max(1.0, 12.0 * pointer.pixel.x());
}

} // namespace yardwright
