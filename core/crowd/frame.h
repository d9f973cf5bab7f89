// What a run shows of itself. Positions are in the world's frame.
#pragma once

#include "core/base/id.h"
#include "core/geometry/vectors.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace yardwright::crowd {

enum class Activity : std::uint8_t {
    Pausing, ///< Before setting off, or at a waypoint.
    Walking,
    Riding,   ///< On an escalator.
    Queueing, ///< In the line at a train's door.
    Boarding, ///< From the line to the open door.
};

struct Person {
    std::uint32_t number = 0; ///< From 1, in order of appearance.
    Id group = Id::None;
    Id place = Id::None; ///< The storey or stair underfoot.
    Id gate = Id::None;  ///< The gate that the person is held up at, or in the jam before.
    Vec3 position = Vec3::Zero();
    float heading = 0.0F;
    float speed = 0.0F; ///< In plan, over the last step.
    Activity activity = Activity::Walking;

    bool operator==(const Person&) const = default;
};

struct Frame {
    double time = 0.0;
    std::vector<Person> people; ///< By number.

    bool operator==(const Frame&) const = default;
};

/// Someone who has arrived: left by an exit, or boarded a train.
struct Journey {
    std::uint32_t number = 0;
    Id group = Id::None;
    Id origin = Id::None;      ///< A source or a train.
    Id destination = Id::None; ///< An exit or a train.
    double appeared = 0.0;
    double setOff = 0.0;
    double arrived = 0.0;
    double freeSpeed = 0.0;
    double platformWait = 0.0; ///< From stepping onto the platform to boarding; 0 for those who leave by an exit.

    bool operator==(const Journey&) const = default;
};

/// How one stop of a train has gone so far.
struct CallRecord {
    Id train = Id::None;
    Id platform = Id::None;
    std::optional<double> arrived;
    std::optional<double> exchanged; ///< When the last person got off or on; set at departure.
    std::optional<double> departed;
    std::optional<double> cleared; ///< When the last of those who got off left the platform.
    int alighted = 0;
    int boarded = 0;
    int leftBehind = 0; ///< On the platform and wanting a train when this one left.

    bool operator==(const CallRecord&) const = default;
};

struct Tally {
    int people = 0;  ///< Who have appeared, or are due and wait for room.
    int arrived = 0; ///< Boarders included.
    int outside = 0; ///< Due, and still waiting for room in their source.
    double lastArrival = 0.0;
    std::uint64_t agentSteps = 0;
    std::vector<CallRecord> calls; ///< By platform, then by arrival.

    bool operator==(const Tally&) const = default;
};

/// A term in a person's choice of direction: a plain number under `headway`, an acceleration under `platform`.
struct Influence {
    enum class Kind : std::uint8_t { Route, People, Walls };
    Kind kind = Kind::Route;
    Vec2 vector = Vec2::Zero();
};

/// Why one person moves as they do.
struct Insight {
    Person person;
    double radius = 0.0;
    double freeSpeed = 0.0;
    std::vector<Vec2> view;            ///< The outline of the view cone, or under `headway` of the lane watched ahead.
    std::vector<std::uint32_t> heeded; ///< The numbers of those whom the person avoids or follows.
    std::vector<Influence> influences;
    std::vector<Vec3> route; ///< From the person to where they are bound, as it looks now.
    Id goal = Id::None;      ///< The next waypoint, the platform, or the exit that the route ends in.
};

} // namespace yardwright::crowd
