#include "core/scene/track_corners.h"

#include "core/scene/network.h"

namespace yardwright {

Corners cornersOf(const Scene& scene, const Track& track) {
    const Interval free = freeExtent(scene, track);
    const Alignment body = track.plan.cropped(free);
    Corners corners = body.empty() ? Corners(2, {.point = track.plan.poseAt(free.from).point}) : cornersOf(body);
    for (Corner& corner : corners) {
        corner.extent = {corner.extent.from + free.from, corner.extent.to + free.from};
    }
    return corners;
}

HeldEnds heldEndsOf(const Scene& scene, const Track& track) {
    const Interval free = freeExtent(scene, track);
    HeldEnds ends;
    if (isConnected(scene, {track.id, Side::Start})) {
        ends.start = track.plan.poseAt(free.from);
    }
    if (isConnected(scene, {track.id, Side::End})) {
        ends.end = track.plan.poseAt(free.to).turnedRound();
    }
    return ends;
}

std::size_t cornerNear(const Corners& corners, double distance) {
    const auto away = [distance](const Corner& corner) {
        return std::abs(distance - corner.extent.middle()) - corner.extent.length() / 2.0;
    };
    return static_cast<std::size_t>(std::ranges::min_element(corners, {}, away) - corners.begin());
}

} // namespace yardwright
