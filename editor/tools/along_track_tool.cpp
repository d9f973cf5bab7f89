#include "editor/tools/along_track_tool.h"

namespace yardwright {

double roundedDistance(double distance, const Pointer& pointer) {
    return pointer.control ? distance : roundTo(distance, roundStep(pointer.pixel.x()));
}

std::optional<Proposal> AlongTrackTool::propose(Feedback& feedback) {
    constexpr double leastReach = 3.0;
    const Pointer where = pressed().value_or(pointer());
    std::optional<TrackPlace> place = nearestTrack(scene(), where.at, std::max(3.0 * reach(), leastReach));
    if (!place) {
        return pressed() ? std::optional(Proposal{"", fail("There is no track there")}) : std::nullopt;
    }
    const Track& track = scene().tracks.at(place->track);
    place->distance = feedback.readout.measure(
        translated("Distance"), Unit::Metres, std::clamp(roundedDistance(place->distance, where), 0.0, track.length()));
    feedback.readout.note(track.name);
    if (!Interval{0.0, track.length()}.contains(place->distance)) {
        return Proposal{"", fail("{} runs from 0 to {}", track.name, formatQuantity(track.length(), Unit::Metres))};
    }
    const Pose pose = track.plan.poseAt(place->distance);
    feedback.overlay.marks.push_back({pose.point, MarkShape::Circle, Ink::Guide, pose.heading});
    return proposeAt(*place, feedback);
}

std::optional<TrackPlace> AlongTrackTool::draggedTo(const TrackPlace& from) const {
    if (!dragging()) {
        return std::nullopt;
    }
    const Projection now = scene().tracks.at(from.track).plan.project(pointer().at);
    return TrackPlace{from.track, roundedDistance(now.distance, pointer()), now.offset};
}

} // namespace yardwright
