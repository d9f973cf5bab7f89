#include "core/scene/edits/platform_following.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

Interval extentOf(const Platform& platform) {
    return Interval::between(platform.from, platform.to);
}

Platform shifted(Platform platform, double metres) {
    platform.from = std::clamp(platform.from + metres, -longestTrack, longestTrack);
    platform.to = std::clamp(platform.to + metres, -longestTrack, longestTrack);
    return platform;
}

void turnTrainsRound(Scene& draft, Id platform) {
    for (const auto& old : draft.trains.referringTo(platform)) {
        Train train = *old;
        train.backwards = !train.backwards;
        train.stopOffset = 0.0 - train.stopOffset;
        draft.trains.put(std::move(train));
    }
}

} // namespace

void handOverPlatforms(Scene& draft, Id track, double from, const Continuation& to) {
    for (const auto& old : draft.platforms.referringTo(track)) {
        if (from > 0.0 && extentOf(*old).middle() < from) {
            continue;
        }
        Platform platform = *old;
        const Interval extent = Interval::between(to.toTheirs(old->from), to.toTheirs(old->to));
        platform.track = to.track;
        platform.from = extent.from;
        platform.to = extent.to;
        if (to.sign < 0.0) {
            platform.side = old->side == PlatformSide::Left ? PlatformSide::Right : PlatformSide::Left;
            turnTrainsRound(draft, old->id);
        }
        draft.platforms.put(shifted(std::move(platform), 0.0));
    }
}

void remapPlatforms(Scene& draft, Id track, const DistanceMap& map) {
    for (const auto& platform : draft.platforms.referringTo(track)) {
        const double middle = extentOf(*platform).middle();
        draft.platforms.put(shifted(*platform, map(middle) - middle));
    }
}

Platform slidAlong(const Scene& scene, Platform platform, const Motion& motion) {
    const Track& track = scene.tracks.at(platform.track);
    const Interval extent = extentOf(platform);
    const double middle = std::clamp(extent.middle(), 0.0, track.length());
    const double wanted = track.plan.project(motion(track.plan.poseAt(middle)).point).distance - middle;
    // It stops at the track's ends, or where it is if it overhangs them already.
    const double slide = std::clamp(wanted, std::min(0.0, -extent.from), std::max(0.0, track.length() - extent.to));
    return std::abs(slide) < samePlace ? platform : shifted(std::move(platform), slide);
}

} // namespace yardwright
