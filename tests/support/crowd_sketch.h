#pragma once

#include "core/crowd/scenario.h"

namespace yardwright::crowd {

inline Polygon box(double west, double south, double east, double north) {
    return rectangleOf({Vec2(west, south), Vec2(east, north)});
}

/// Builds a scenario. Things go on the storey that was added last.
class Sketch {
public:
    explicit Sketch(Pace pace = Pace::Normal) {
        scenario.settings.headway = parametersOf(pace);
        storey(0.0);
    }

    Id storey(double level) { return current_ = put(scenario.storeys, {.level = level}, "Level"); }
    Id floor(Polygon shape) { return place(scenario.floors, {.shape = std::move(shape)}, "Floor"); }
    Id exit(Polygon shape) { return place(scenario.exits, {.shape = std::move(shape)}, "Exit"); }
    Id obstacle(Polygon shape) { return place(scenario.obstacles, {.shape = std::move(shape)}, "Obstacle"); }
    Id add(Wall wall) { return place(scenario.walls, std::move(wall), "Wall"); }
    Id add(Gate gate) { return place(scenario.gates, std::move(gate), "Gate"); }
    Id add(Waypoint waypoint) { return place(scenario.waypoints, std::move(waypoint), "Waypoint"); }
    Id add(Source source) { return place(scenario.sources, std::move(source), "Source"); }
    Id add(CountingLine line) { return place(scenario.countingLines, std::move(line), "Line"); }
    Id add(CountingArea area) { return place(scenario.countingAreas, std::move(area), "Area"); }
    Id add(Stair stair) { return put(scenario.stairs, std::move(stair), "Stair"); }
    Id add(Group group) { return put(scenario.groups, std::move(group), "Group"); }

    Id people(int count, Polygon shape, Id group = Id::None) {
        return add(Source{.group = group, .shape = std::move(shape), .count = count});
    }

    Id peopleAt(std::vector<Vec2> points, Id group = Id::None) {
        Polygon shape = rectangleOf(boxOf({points}).extend(points.front() + Vec2(0.5, 0.5)));
        return add(Source{
            .group = group, .shape = std::move(shape), .release = Release::AtPoints, .points = std::move(points)});
    }

    /// A platform along the x axis and north of it.
    Id platform(double length, double width) {
        const Id id = newId();
        scenario.berths.push_back({id, "Platform", current_, box(0.0, 0.0, length, width)});
        return id;
    }

    /// Stops at the last platform, with doors spread evenly along it.
    Id train(Call call, int doors) {
        Berth& berth = scenario.berths.back();
        for (int door = 0; door < doors; ++door) {
            call.doors.push_back({{boxOf(berth.shape).max().x() * (door + 0.5) / doors, 0.0}, {0.0, 1.0}});
        }
        call.train = newId();
        call.name = fmt::format("Train {}", berth.calls.size() + 1);
        return berth.calls.emplace_back(std::move(call)).train;
    }

    Scenario scenario;

private:
    Id newId() { return static_cast<Id>(++lastId_); }

    template <typename Part>
    Id put(std::vector<Part>& parts, Part part, std::string_view kind) {
        part.id = newId();
        part.name = part.name.empty() ? fmt::format("{} {}", kind, parts.size() + 1) : part.name;
        return parts.emplace_back(std::move(part)).id;
    }

    template <typename Part>
    Id place(std::vector<Part>& parts, Part part, std::string_view kind) {
        part.storey = current_;
        return put(parts, std::move(part), kind);
    }

    int lastId_ = 0;
    Id current_ = Id::None;
};

} // namespace yardwright::crowd
