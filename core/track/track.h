#pragma once

#include "core/base/id.h"
#include "core/track/alignment.h"
#include "core/track/cant.h"
#include "core/track/profile.h"

#include <string>
#include <vector>

namespace yardwright {

/// What a stretch of track is for, which decides the limits that apply to it.
enum class TrackClass { Main, Siding, Standing, Hump };

/// A class that holds from a distance until the next one.
struct ClassChange {
    double distance = 0.0;
    TrackClass trackClass = TrackClass::Siding;

    bool operator==(const ClassChange&) const = default;
};

/// A station equation: a place where the chainage jumps.
struct ChainageJump {
    double distance = 0.0;
    double jump = 0.0; ///< Chainage ahead less chainage behind.

    bool operator==(const ChainageJump&) const = default;
};

/// One run of track. Everything on it is placed by plan distance from its start.
struct Track {
    Id id = Id::None;
    std::string name;
    Alignment plan;
    Profile profile;                                 ///< Runs from 0 to the plan's length.
    std::vector<ClassChange> classes{ClassChange{}}; ///< In order; the first is at 0.
    Cant cant;
    CantPivot cantPivot = CantPivot::LowRail;
    double gauge = 1.435;
    double startChainage = 0.0;              ///< Chainage is only a label for people; nothing is placed by it.
    std::vector<ChainageJump> chainageJumps; ///< In order.
    bool traced = false;   ///< A line of straights and kinks from a map, to which no rule on curves applies.
    bool existing = false; ///< Built already, so that it may lie closer to other existing track.
    Id layer = Id::None;
    bool assumedLevels = false; ///< The profile is a guess, as a map has no heights, so no rule on levels applies.

    [[nodiscard]] double length() const { return plan.length(); }

    bool operator==(const Track&) const = default;
};

template <>
const Fields<Track>& fieldsOf();
template <>
const Fields<ClassChange>& fieldsOf();
template <>
const Fields<ChainageJump>& fieldsOf();

/// Says what makes a track impossible: a value out of range, a gap, or a list that is out of order or off the track.
Result<void> validate(const Track& track);

/// The centre line at one distance, at the profile's level.
struct TrackPoint {
    double distance = 0.0;
    Vec3 position = Vec3::Zero();
    double heading = 0.0;
    double gradient = 0.0;
    double curvature = 0.0; ///< Positive to the left.
    double cant = 0.0;      ///< Positive with the right rail high.
};

/// Runs straight on beyond the ends.
TrackPoint pointAt(const Track& track, double distance);

/// Axes on the plane of the rail tops, midway between them: x along the track, y to the left, z up, tilted by cant.
Eigen::Isometry3d railFrameAt(const Track& track, double distance);

/// Distances whose chords stay within `tolerance` metres of the track in plan and in profile.
std::vector<double> sampleDistances(const Track& track, double tolerance);

double chainageAt(const Track& track, double distance);

/// Kilometres and metres, such as "1+250.5".
std::string formatChainage(double chainage);

TrackClass classAt(const Track& track, double distance);

/// The stretch over which one of the track's classes holds.
Interval classExtent(const Track& track, std::size_t index);

/// The word for a class in files and messages.
const std::string& keyOf(TrackClass trackClass);

} // namespace yardwright
