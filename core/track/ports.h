#pragma once

#include "core/track/track.h"

#include <array>
#include <compare>

namespace yardwright {

enum class Side { Start, End };

inline constexpr std::array bothSides{Side::Start, Side::End};

inline Side opposite(Side side) {
    return side == Side::Start ? Side::End : Side::Start;
}

/// One end of a track. It is open, or holds one joint, one buffer stop or one turnout.
struct Port {
    Id track = Id::None;
    Side side = Side::Start;

    auto operator<=>(const Port&) const = default;
};

/// A place along a track.
struct TrackSpot {
    Id track = Id::None;
    double distance = 0.0;

    bool operator==(const TrackSpot&) const = default;
};

/// Two track ends that meet, with the same position, heading, level and gradient.
struct Joint {
    Id id = Id::None;
    Port first;
    Port second;

    [[nodiscard]] Port across(const Port& port) const { return port == first ? second : first; }

    bool operator==(const Joint&) const = default;
};

/// Its face stands at the track's very end.
struct BufferStop {
    Id id = Id::None;
    Port port;

    bool operator==(const BufferStop&) const = default;
};

inline double distanceOf(const Track& track, Side side) {
    return side == Side::Start ? 0.0 : track.length();
}

/// +1 where leaving the track by this side means rising distance, else -1.
inline double outwardSign(Side side) {
    return side == Side::Start ? -1.0 : 1.0;
}

/// The end of the track, heading away from it.
inline Pose outwardPose(const Track& track, Side side) {
    const Pose pose = track.plan.poseAt(distanceOf(track, side));
    return side == Side::Start ? pose.turnedRound() : pose;
}

/// The gradient at the end, heading away from the track.
inline double outwardGradient(const Track& track, Side side) {
    return outwardSign(side) * track.profile.gradientAt(distanceOf(track, side));
}

} // namespace yardwright
