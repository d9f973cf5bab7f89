#pragma once

#include "core/io/catalogue.h"

namespace yardwright {

/// Gives the object the next id, and returns that.
template <typename Object>
Id putNew(Scene& scene, Table<Object>& table, Object object) {
    object.id = scene.newId();
    table.put(std::move(object));
    return scene.lastId;
}

inline Polygon boxPolygon(double west, double south, double east, double north) {
    return rectangleOf({Vec2(west, south), Vec2(east, north)});
}

/// Adds one of every kind of crowd object to a scene whose first track runs east from the origin. "Platform 1" lies
/// north of it from 100 to 140 m, and "Stair" leads up to a hall with a gate and an exit. 10 people board "Local", a
/// train of two cars, and 12 get off it.
inline Scene withSmallStation(Scene scene) {
    using namespace crowd;
    const Id low = putNew(scene, scene.storeys, {.name = "Platforms", .level = 1.1});
    const Id high = putNew(scene, scene.storeys, {.name = "Concourse", .level = 4.1});
    const Id platform =
        putNew(scene, scene.platforms,
               {.name = "Platform 1", .storey = low, .track = (*scene.tracks.begin())->id, .from = 100.0, .to = 140.0});
    Polygon hall = boxPolygon(114.0, 13.0, 126.0, 25.0);
    hall.holes.push_back(boxPolygon(115.0, 14.0, 116.0, 15.0).outline);
    putNew(scene, scene.floors, {.name = "Hall", .storey = high, .shape = hall});
    putNew(scene, scene.obstacles, {.name = "Kiosk", .storey = high, .shape = boxPolygon(124.0, 14.0, 125.0, 16.0)});
    putNew(scene, scene.walls, {.name = "Railing", .storey = high, .line = {{114.0, 19.0}, {117.0, 19.0}}});
    putNew(scene, scene.stairs,
           {.name = "Stair", .lower = low, .upper = high, .foot = {120.0, 7.6}, .head = {120.0, 13.0}, .width = 3.0});
    putNew(scene, scene.gates,
           {.name = "Gates",
            .storey = high,
            .from = {117.0, 19.0},
            .to = {126.0, 19.0},
            .lanes = 6,
            .closed = {{500.0, 600.0}}});
    const Id exit =
        putNew(scene, scene.exits, {.name = "Street", .storey = high, .shape = boxPolygon(114.0, 24.0, 120.0, 25.0)});
    const Id waypoint =
        putNew(scene, scene.waypoints, {.name = "Sign", .storey = high, .point = {120.0, 16.0}, .radius = 2.0});
    putNew(scene, scene.countingLines, {.name = "Head", .storey = high, .from = {114.0, 17.0}, .to = {126.0, 17.0}});
    putNew(scene, scene.countingAreas,
           {.name = "Lobby", .storey = high, .shape = boxPolygon(117.0, 13.0, 123.0, 19.0)});
    const Id boarders = putNew(scene, scene.groups, {.name = "Boarders", .route = {waypoint}, .platform = platform});
    const Id leavers = putNew(scene, scene.groups, {.name = "Leavers", .exits = {exit}});
    putNew(scene, scene.sources,
           {.name = "Entrance",
            .storey = high,
            .group = boarders,
            .shape = boxPolygon(121.0, 21.0, 126.0, 25.0),
            .count = 10});
    putNew(scene, scene.trains,
           {.name = "Local",
            .platform = platform,
            .arrival = 60.0,
            .leastDwell = 20.0,
            .capacity = 320,
            .aboard = 50,
            .alighting = 12,
            .alightingGroup = leavers,
            .car = *std::ranges::find(vehicleCatalogue(), BodyStyle::Commuter, &VehicleType::body),
            .cars = 2});
    return scene;
}

} // namespace yardwright
