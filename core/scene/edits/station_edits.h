// Adding and changing the objects of a crowd scenario. Whatever is added has the new scene's `lastId`.
#pragma once

#include "core/scene/station_parts.h"

#include <set>

namespace yardwright {

/// Metres from one storey to the next, for a new one.
inline constexpr double usualStoreyHeight = 5.0;

/// Gives the object an id and, if it has none, a name. One whose storey is None goes on the lowest; a scene without
/// any gets one, which for a platform is at platform height.
Result<Scene> addCrowdObject(Scene scene, CrowdObject object);

/// Replaces the object that has its id. Values that bound each other give way to the one that was changed: a least
/// delay above the longest raises that, and so on. An invalid polygon is taken, and becomes a finding.
Result<Scene> changeCrowdObject(Scene scene, CrowdObject object);

/// Adds a storey the usual height above the highest, or below the lowest.
Result<Scene> addStorey(Scene scene, bool above);

/// Adds a flight whose first point is on one storey and whose second is on the other, whichever is higher.
Result<Scene> addStair(Scene scene, crowd::Stair stair, Id fromStorey, Id toStorey, const Segment& run);

/// Adds a train of as many cars as the platform has room for, due some minutes after the last there.
Result<Scene> addTrain(Scene scene, Id platform, const VehicleType& car);

/// Adds a group that boards at the platform, or with None, leaves by the quickest exit.
Result<Scene> addGroup(Scene scene, Id platform);

/// Adds a source of the first group that goes straight to the platform, or with None to any exit, and that group if
/// there is none.
Result<Scene> addSource(Scene scene, crowd::Source source, Id platform);

/// Moves the parts that are newer than `lastOld` to the storey. They stay where they are if they are not all on one old
/// storey, or if a platform is among them, which must keep to its track's level.
Scene withNewPartsOn(Scene scene, Id lastOld, Id storey);

/// Makes a source set down one person at each point, and gives it the shape of the box round them.
Result<Scene> setStartPoints(Scene scene, Id source, std::vector<Vec2> points);

// Points are numbered as by `chainsOf`.

/// With `keepRectangle`, the neighbours of a rectangle's corner follow it.
Result<Scene> movePoint(Scene scene, Id id, std::size_t index, const Vec2& point, bool keepRectangle = false);

/// The new point gets the number after `index`.
Result<Scene> insertPoint(Scene scene, Id id, std::size_t index, const Vec2& point);

/// A hole that is left with fewer than three corners goes whole. An outline keeps three points, and a wall two.
Result<Scene> removePoints(Scene scene, Id id, const std::set<std::size_t>& indices);

/// Stretches and shifts an object's points so that they fill the box.
Result<Scene> fitIntoBox(Scene scene, Id id, const Box2& box);

/// Swaps the ends of a stair, a gate or a counting line, a platform's side or a train's direction. Others stay.
Result<Scene> flipCrowdObject(Scene scene, Id id);

} // namespace yardwright
