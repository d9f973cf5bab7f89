// The crowd objects that have a place in plan, seen alike whatever their kind.
#pragma once

#include "core/scene/selection.h"

#include <optional>
#include <variant>

namespace yardwright {

/// In the order of `forEachCrowdTable`, and of the alternatives of `CrowdObject`.
enum class CrowdKind {
    Storey,
    Floor,
    Obstacle,
    Wall,
    Platform,
    Stair,
    Gate,
    Exit,
    Waypoint,
    CountingLine,
    CountingArea,
    Group,
    Source,
    Train,
};

using CrowdObject = std::variant<crowd::Storey, crowd::Floor, crowd::Obstacle, crowd::Wall, Platform, crowd::Stair,
                                 crowd::Gate, crowd::Exit, crowd::Waypoint, crowd::CountingLine, crowd::CountingArea,
                                 crowd::Group, crowd::Source, Train>;

/// Nothing if the id names no crowd object.
std::optional<CrowdKind> crowdKindOf(const Scene& scene, Id id);
std::optional<CrowdObject> crowdObjectOf(const Scene& scene, Id id);

/// Such as "Counting line".
const std::string& titleOf(CrowdKind kind);

struct StationPart {
    Id id = Id::None;
    CrowdKind kind = CrowdKind::Floor;
    std::string name;
    Id storey = Id::None;
    Id upper = Id::None;    ///< A stair is on this storey too.
    Polygon area;           ///< Empty for a wall, a gate and a counting line.
    std::vector<Vec2> line; ///< Of those three; a stair's foot and head; a waypoint's point.
    double thickness = 0.0; ///< Of a wall.
    Box2 box;

    [[nodiscard]] bool isOn(Id other) const { return other != Id::None && (storey == other || upper == other); }
};

/// Nothing for a storey, a group, a train, and a platform that lies wholly beyond its track.
std::optional<StationPart> stationPartOf(const Scene& scene, Id id);

/// By kind, then by id.
std::vector<StationPart> stationPartsOf(const Scene& scene);

/// The points that shape an object, numbered as in `pointSlots`, but without a source's start points.
struct Chain {
    std::vector<Vec2> points;
    bool closed = false;
    bool growable = false; ///< Points can be added and removed.
};
std::vector<Chain> chainsOf(const StationPart& part);

/// Nothing if the part has no point of that number.
std::optional<Vec2> pointOf(const StationPart& part, std::size_t index);

/// The lowest first.
std::vector<crowd::Storey> storeysByLevel(const Scene& scene);

/// The timetable: the earliest first.
std::vector<Id> trainsByArrival(const Scene& scene);

/// The box round all parts. Empty if there are none.
Box3 stationBoundsOf(const Scene& scene);

/// The storey if the scene has it, else the lowest, else None.
Id storeyOrLowest(const Scene& scene, Id storey);

/// The storey to show first: that of the first platform, or else of the first source, or else the lowest.
Id firstStoreyOf(const Scene& scene);

/// A storey on which the object is seen. That is `shown` if it will do, or if the object has no place.
Id storeyShowing(const Scene& scene, Id object, Id shown);

/// The scene's storey that has the name of the other scene's, or failing that is nearest to its level.
Id storeyLike(const Scene& scene, const Scene& other, Id storey);

} // namespace yardwright
