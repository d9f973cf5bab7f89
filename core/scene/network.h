#pragma once

#include "core/scene/scene.h"

#include <optional>
#include <set>

namespace yardwright {

// What a port holds, or null.
std::shared_ptr<const Joint> jointAt(const Scene& scene, const Port& port);
std::shared_ptr<const Turnout> turnoutAt(const Scene& scene, const Port& port);
std::shared_ptr<const BufferStop> bufferStopAt(const Scene& scene, const Port& port);

/// Whether other track goes on from the port, through a joint or a turnout.
bool isConnected(const Scene& scene, const Port& port);

/// The turnouts that lie on the track, as against those that it branches from.
std::vector<std::shared_ptr<const Turnout>> turnoutsOn(const Scene& scene, Id track);

/// The vehicles of a track, in order of distance.
std::vector<Vehicle> vehiclesOn(const Scene& scene, Id track);

/// The symmetrical turnout whose toe lies at the port, so that it dictates the first metres of its parent; or null.
std::shared_ptr<const Turnout> forkAt(const Scene& scene, const Port& port);

/// The centre lines of a turnout's tracks from toe to heel, whatever its shape.
Alignment branchLineOf(const Scene& scene, const Turnout& turnout);
Alignment throughLineOf(const Scene& scene, const Turnout& turnout);

/// The part of a track that the turnouts at its ends leave to the user.
Interval freeExtent(const Scene& scene, const Track& track);

/// The tracks that share a joint, a turnout or a diamond with this one.
std::set<Id> neighboursOf(const Scene& scene, Id track);

/// The given tracks and all that can be reached from them.
std::set<Id> connectedTo(const Scene& scene, std::set<Id> tracks);

/// Another track as seen from ours: its distance d lies at `offset + sign * d` on ours, maybe beyond our ends.
struct Continuation {
    Id track = Id::None;
    double offset = 0.0;
    double sign = 1.0;

    [[nodiscard]] double toOurs(double distance) const { return offset + sign * distance; }
    [[nodiscard]] double toTheirs(double distance) const { return sign * (distance - offset); }
    [[nodiscard]] Interval toOurs(const Interval& stretch) const {
        return Interval::between(toOurs(stretch.from), toOurs(stretch.to));
    }
};

/// Where a vehicle goes that leaves by the port: through a joint, or from a branch onto its parent.
std::optional<Continuation> continuationAt(const Scene& scene, const Port& port);

/// The track itself, and those that follow it through joints and begin within `reach` metres of its ends.
std::vector<Continuation> jointedRun(const Scene& scene, Id track, double reach);

/// Where a distance of the track lies, following connected track beyond its ends. Past an open end it stays beyond.
Continuation locate(const Scene& scene, Id track, double distance);

} // namespace yardwright
