#pragma once

#include "core/scene/table.h"
#include "core/track/rules.h"

#include <string>
#include <string_view>

namespace yardwright {

/// The map projection that imported coordinates were in. It is kept to be written back; nothing is converted.
struct CoordinateSystem {
    std::string name;
    std::string epsgCode;
    std::string verticalDatum;

    bool operator==(const CoordinateSystem&) const = default;
};

template <>
const Fields<CoordinateSystem>& fieldsOf();

/// Everything that the user has authored, as a value that is cheap to copy. An edit makes a new scene from an old one.
struct Scene {
    Table<Track> tracks;
    Table<Turnout> turnouts;
    Table<Joint> joints;
    Table<BufferStop> bufferStops;
    Table<Vehicle> vehicles;
    Table<Scenery> scenery;
    Table<MeshAsset> meshes;
    Table<SphereFit> fits;
    RuleSet rules;
    CoordinateSystem coordinateSystem;
    Id lastId = Id::None; ///< The highest ever given out.

    /// The id that the next new object gets.
    [[nodiscard]] Id nextId() const { return static_cast<Id>(static_cast<std::uint32_t>(lastId) + 1); }
    Id newId() { return lastId = nextId(); }

    bool operator==(const Scene&) const = default;
};

/// Calls `visit` for each kind of object with that kind's table of each scene. Tracks come first.
template <typename Visit, typename... Scenes>
void forEachTable(Visit visit, Scenes&... scenes) {
    visit(scenes.tracks...);
    visit(scenes.turnouts...);
    visit(scenes.joints...);
    visit(scenes.bufferStops...);
    visit(scenes.vehicles...);
    visit(scenes.scenery...);
    visit(scenes.meshes...);
    visit(scenes.fits...);
}

bool contains(const Scene& scene, Id id);

/// Whether the yard has anything to show: track or scenery.
inline bool hasYard(const Scene& scene) {
    return !scene.tracks.empty() || !scene.scenery.empty();
}

/// Whether the scene has no object of any kind.
inline bool isEmpty(const Scene& scene) {
    return scene.tracks.empty() && scene.meshes.empty();
}

/// The object's name, or for a kind that has none, a description.
std::string nameOf(const Scene& scene, Id id);

/// The track that the object is, or lies on; None if it lies on none, or there is no such object.
Id trackOf(const Scene& scene, Id id);

/// Null if no track has the name. Names are unique among tracks.
std::shared_ptr<const Track> trackNamed(const Scene& scene, std::string_view name);

} // namespace yardwright
