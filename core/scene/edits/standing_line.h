#pragma once

#include "core/scene/network.h"

namespace yardwright {

/// A track and those jointed to it, seen as one line on which vehicles stand. Distances and the vehicles' `flipped`
/// are those of that first track.
class StandingLine {
public:
    StandingLine(const Scene& scene, Id track);

    /// In order. Changes take effect with `store`.
    [[nodiscard]] std::vector<Vehicle>& vehicles() { return vehicles_; }

    /// Where a distance of one of the line's tracks lies on it; nothing for another track.
    [[nodiscard]] std::optional<double> placeOf(Id track, double distance) const;

    /// The stretches, in order, in which a vehicle of this width touches no vehicle of another line.
    [[nodiscard]] std::vector<Interval> clearStretches(const Scene& scene, double width) const;

    /// Puts each vehicle that has moved on the track under its middle.
    void store(Scene& draft) const;

private:
    std::vector<Continuation> parts_;
    Interval extent_;
    std::vector<Vehicle> vehicles_;
};

/// The index of the stretch that holds the distance or lies nearest to it. There must be one.
std::size_t nearestStretch(const std::vector<Interval>& stretches, double distance);

/// The width to keep clear for these vehicles, which is a little more than the widest.
double widthToClear(const std::vector<Vehicle>& vehicles);

/// Moves the vehicles on and next to a track as little as it takes for them to fit again after it has changed.
Result<void> respaceVehicles(Scene& draft, Id track);

/// Fails if a vehicle on the track stands in one on another track, other than those that are `ignored`.
Result<void> checkVehiclesClear(const Scene& scene, Id track, const std::set<Id>& ignored = {});

} // namespace yardwright
