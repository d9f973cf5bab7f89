// The parts of a station that a user draws. Lengths are metres, times seconds from the start of the run.
#pragma once

#include "core/base/fields.h"
#include "core/base/id.h"
#include "core/geometry/interval.h"
#include "core/geometry/polygon.h"

namespace yardwright::crowd {

/// One level of a station. Its floors are flat.
struct Storey {
    Id id = Id::None;
    std::string name;
    double level = 0.0;

    bool operator==(const Storey&) const = default;
};

/// Where people can walk. Floors of a storey that touch or overlap are one.
struct Floor {
    Id id = Id::None;
    std::string name;
    Id storey = Id::None;
    Polygon shape; ///< Like every shape here it may be invalid, which is a finding.

    bool operator==(const Floor&) const = default;
};

struct Obstacle {
    Id id = Id::None;
    std::string name;
    Id storey = Id::None;
    Polygon shape;
    double height = 2.5; ///< Only for drawing.

    bool operator==(const Obstacle&) const = default;
};

/// A wall or railing that stands on a floor. A floor's own edge needs none.
struct Wall {
    Id id = Id::None;
    std::string name;
    Id storey = Id::None;
    std::vector<Vec2> line; ///< Two points or more.
    double thickness = 0.2;
    double height = 2.5; ///< Only for drawing.

    bool operator==(const Wall&) const = default;
};

enum class StairKind { Stairs, StairsUp, StairsDown, EscalatorUp, EscalatorDown };

/// One straight flight. It takes its footprint out of both storeys, and is entered at its ends only.
struct Stair {
    Id id = Id::None;
    std::string name;
    Id lower = Id::None; ///< The storey of the foot.
    Id upper = Id::None; ///< The storey of the head.
    Vec2 foot = Vec2::Zero();
    Vec2 head = Vec2::Zero();
    double width = 2.0;
    StairKind kind = StairKind::Stairs;
    double beltSpeed = 0.5; ///< Of an escalator, along the slope. Its riders stand.

    [[nodiscard]] Polygon footprint() const { return stripAlong({foot, head}, width); }
    [[nodiscard]] bool isEscalator() const {
        return kind == StairKind::EscalatorUp || kind == StairKind::EscalatorDown;
    }
    [[nodiscard]] bool leadsUp() const { return kind != StairKind::StairsDown && kind != StairKind::EscalatorDown; }
    [[nodiscard]] bool leadsDown() const { return kind != StairKind::StairsUp && kind != StairKind::EscalatorUp; }

    bool operator==(const Stair&) const = default;
};

/// Forward is to the left of a line, seen from its start towards its end.
enum class Passage { Both, Forward, Backward };

/// A line that people cross one at a time in each lane. It should reach from wall to wall.
struct Gate {
    Id id = Id::None;
    std::string name;
    Id storey = Id::None;
    Vec2 from = Vec2::Zero();
    Vec2 to = Vec2::Zero();
    int lanes = 1;
    double serviceTime = 1.5; ///< From one person to the next in a lane. 0 makes a plain door.
    Passage passage = Passage::Both;
    std::vector<Interval> closed; ///< Times, in order and apart. One that reaches `longestRun` never ends.

    bool operator==(const Gate&) const = default;
};

/// Whoever is bound for it has arrived on stepping inside.
struct Exit {
    Id id = Id::None;
    std::string name;
    Id storey = Id::None;
    Polygon shape;

    bool operator==(const Exit&) const = default;
};

struct Waypoint {
    Id id = Id::None;
    std::string name;
    Id storey = Id::None;
    Vec2 point = Vec2::Zero();
    double radius = 1.0; ///< Coming so near is passing it.
    double wait = 0.0;   ///< How long each person stays.

    bool operator==(const Waypoint&) const = default;
};

/// Counts who crosses it, forward and backward as for a gate.
struct CountingLine {
    Id id = Id::None;
    std::string name;
    Id storey = Id::None;
    Vec2 from = Vec2::Zero();
    Vec2 to = Vec2::Zero();

    bool operator==(const CountingLine&) const = default;
};

/// Which of Fruin's scales of service applies.
enum class AreaUse { Walkway, Stairs, Queue };

/// Measures count, density and speed.
struct CountingArea {
    Id id = Id::None;
    std::string name;
    Id storey = Id::None;
    Polygon shape;
    AreaUse use = AreaUse::Walkway;

    bool operator==(const CountingArea&) const = default;
};

} // namespace yardwright::crowd

namespace yardwright {

// Points and lists are not in the tables.
template <>
const Fields<crowd::Storey>& fieldsOf();
template <>
const Fields<crowd::Floor>& fieldsOf();
template <>
const Fields<crowd::Obstacle>& fieldsOf();
template <>
const Fields<crowd::Wall>& fieldsOf();
template <>
const Fields<crowd::Stair>& fieldsOf();
template <>
const Fields<crowd::Gate>& fieldsOf();
template <>
const Fields<crowd::Exit>& fieldsOf();
template <>
const Fields<crowd::Waypoint>& fieldsOf();
template <>
const Fields<crowd::CountingLine>& fieldsOf();
template <>
const Fields<crowd::CountingArea>& fieldsOf();

} // namespace yardwright
