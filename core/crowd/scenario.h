#pragma once

#include "core/crowd/people.h"
#include "core/crowd/places.h"
#include "core/crowd/settings.h"

namespace yardwright::crowd {

/// A door of a standing train.
struct Door {
    Vec2 point;  ///< On the platform's edge.
    Vec2 inward; ///< A unit vector away from the train.
    double width = 1.3;

    bool operator==(const Door&) const = default;
};

/// One stop of one train.
struct Call {
    Id train = Id::None;
    std::string name;
    double arrival = 0.0;    ///< The doors open then, unless the train before is late.
    double leastDwell = 0.0; ///< It stays so long, and longer while people get off or on ...
    double mostDwell = 0.0;  ///< ... up to this. Everyone who alights gets off, however long it takes.
    double clearing = 0.0;   ///< The least time from the departure of the train before to this arrival.
    int capacity = 0;
    int aboard = 0; ///< On arrival, with those who alight.
    int alighting = 0;
    Id alightingGroup = Id::None; ///< None stands for a default `Group`.
    std::vector<Door> doors;      ///< Only those beside the platform.

    bool operator==(const Call&) const = default;
};

/// A platform as people know it: a floor, and trains that open their doors along it.
struct Berth {
    Id platform = Id::None;
    std::string name;
    Id storey = Id::None;
    Polygon shape;
    std::vector<Call> calls; ///< By arrival.

    bool operator==(const Berth&) const = default;
};

/// All that a run depends on. Each list is in order of id, and every id in it names something in it.
struct Scenario {
    Settings settings;
    std::vector<Storey> storeys;
    std::vector<Floor> floors;
    std::vector<Obstacle> obstacles;
    std::vector<Wall> walls;
    std::vector<Berth> berths;
    std::vector<Stair> stairs;
    std::vector<Gate> gates;
    std::vector<Exit> exits;
    std::vector<Waypoint> waypoints;
    std::vector<CountingLine> countingLines;
    std::vector<CountingArea> countingAreas;
    std::vector<Group> groups;
    std::vector<Source> sources;

    bool operator==(const Scenario&) const = default;
};

/// Where people can walk on a storey: its floors, platforms and the landings of its stairs, less obstacles, walls and
/// the stairs themselves. Shapes that are not valid are left out.
Result<Region> walkableOf(const Scenario& scenario, Id storey);

} // namespace yardwright::crowd
