#include "core/scene/nearest.h"

#include "core/scene/layers.h"
#include "core/scene/network.h"
#include "core/track/limits.h"

namespace yardwright {

std::optional<TrackPlace> nearestTrack(const Scene& scene, const Vec2& point, double reach) {
    std::optional<TrackPlace> best;
    for (const auto& track : scene.tracks) {
        if (track->plan.box().exteriorDistance(point) > reach || onHiddenLayer(scene, *track)) {
            continue;
        }
        if (const Projection place = track->plan.project(point); std::abs(place.offset) <= reach) {
            reach = std::abs(place.offset) - samePlace;
            best = {track->id, place.distance, place.offset};
        }
    }
    return best;
}

std::optional<Port> nearestPort(const Scene& scene, const Vec2& point, double reach, const PortSearch& search) {
    std::optional<Port> best;
    for (const auto& track : scene.tracks) {
        if (track->plan.box().exteriorDistance(point) > reach || onHiddenLayer(scene, *track)) {
            continue;
        }
        for (const Side side : bothSides) {
            const Port port{track->id, side};
            const double away = (outwardPose(*track, side).point - point).norm();
            if (away < reach && port != search.ignored && !turnoutAt(scene, port) &&
                (search.jointed || !jointAt(scene, port))) {
                reach = away;
                best = port;
            }
        }
    }
    return best;
}

} // namespace yardwright
