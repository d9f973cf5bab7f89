// Who walks, and where they come from.
#pragma once

#include "core/base/fields.h"
#include "core/base/id.h"
#include "core/geometry/polygon.h"

namespace yardwright::crowd {

/// People who behave alike. They pass the waypoints of their route in order, and then board at their platform or,
/// without one, leave by the quickest of their exits.
struct Group {
    Id id = Id::None;
    std::string name;
    double speed = 1.34;          ///< The mean on the level, with nobody in the way.
    double speedSpread = 0.2;     ///< The standard deviation. Speeds are drawn within two of them, and above 0.2 m/s.
    double stairSpeedUp = 0.61;   ///< Along the slope, for someone of the mean speed; others in proportion.
    double stairSpeedDown = 0.69; ///< Likewise.
    double leastDelay = 0.0;      ///< Each person stands for a time drawn evenly between these before setting off.
    double mostDelay = 0.0;
    int laps = 1;          ///< How often the route is walked.
    std::vector<Id> route; ///< Waypoints.
    std::vector<Id> exits; ///< Empty allows all.
    Id platform = Id::None;

    bool operator==(const Group&) const = default;
};

enum class Release {
    AtOnce,   ///< `count` people at `start`.
    Steady,   ///< `rate` from `start` to `end`, at even intervals.
    Random,   ///< The same mean rate, as a Poisson process.
    AtPoints, ///< One person at each of `points`, at `start`.
};

/// Sets people down on the floor inside its shape. Those who find no room wait outside until there is some.
struct Source {
    Id id = Id::None;
    std::string name;
    Id storey = Id::None;
    Id group = Id::None; ///< None stands for a default `Group`.
    Polygon shape;       ///< With `AtPoints`, only something to pick and draw.
    Release release = Release::AtOnce;
    int count = 50;
    double rate = 0.5; ///< People a second.
    double start = 0.0;
    double end = 120.0;
    std::vector<Vec2> points;

    /// How many people it gives; for `Random`, on average.
    [[nodiscard]] double expectedCount() const;

    bool operator==(const Source&) const = default;
};

} // namespace yardwright::crowd

namespace yardwright {

template <>
const Fields<crowd::Group>& fieldsOf();
template <>
const Fields<crowd::Source>& fieldsOf();

} // namespace yardwright
