#include "core/scene/track_corners.h"

#include "core/scene/network.h"

namespace yardwright {

Corners cornersOf(const Scene& scene, const Track& track) {
    return cornersOf(track, freeExtent(scene, track));
}

Corners cornersOf(const Track& track, const Interval& free) {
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
    if (isConnected(scene, {track.id, Side::Start}) || free.from > 0.0) {
        ends.start = track.plan.poseAt(free.from);
    }
    if (isConnected(scene, {track.id, Side::End}) || free.to < track.length()) {
        ends.end = track.plan.poseAt(free.to).turnedRound();
    }
    return ends;
}

} // namespace yardwright
