#pragma once

#include "core/scene/network.h"

namespace yardwright {

/// Metres from a platform within which its trains are followed.
inline constexpr double trainSight = 600.0;

/// A platform's track and those jointed to it, seen as one line. Distances are those of the platform's own track, so a
/// platform stays whole when its track is split. It must not outlive the scene or the platform.
class PlatformLine {
public:
    PlatformLine(const Scene& scene, const Platform& platform);

    /// The part of the line that is in sight.
    [[nodiscard]] const Interval& rails() const { return rails_; }

    /// The part of the platform that has track beside it. Its length is negative if there is none.
    [[nodiscard]] Interval extent() const;

    /// +1 if the platform lies to the left of the line, and -1 if to the right.
    [[nodiscard]] double side() const { return platform_.side == PlatformSide::Left ? 1.0 : -1.0; }

    /// The track under a distance. Beyond the line's ends it is the last one.
    [[nodiscard]] const Continuation& partAt(double distance) const;
    [[nodiscard]] Pose poseAt(double distance) const;
    [[nodiscard]] double levelAt(double distance) const;

    /// Whether a buffer stop closes the line, in sight, towards rising (+1) or falling (-1) distances.
    [[nodiscard]] bool isClosed(double direction) const;

    /// Points along the platform, so far from the track's centre on its side. Empty if it has no length.
    [[nodiscard]] std::vector<Vec2> parallel(double offset) const;

    /// The cars of a train whose middle is at a distance, by rising distance.
    [[nodiscard]] std::vector<Vehicle> carsOf(const Train& train, double middle) const;

    /// Where the train's middle is while it stands.
    [[nodiscard]] double stopOf(const Train& train) const { return extent().middle() + train.stopOffset; }

private:
    [[nodiscard]] Interval extentOf(const Continuation& part) const;

    const Scene& scene_;
    const Platform& platform_;
    std::vector<Continuation> parts_; ///< By rising distance.
    Interval rails_;
};

} // namespace yardwright
