#include "core/scene/diff.h"

#include "core/scene/fouling.h"
#include "core/scene/network.h"

namespace yardwright {
namespace {

template <typename Object>
void compare(const Table<Object>& before, const Table<Object>& after, SceneDiff& result) {
    if (before.sharesAllWith(after)) {
        return;
    }
    const auto note = [&result](const Object& object) {
        if (result.changed.empty() || result.changed.back() != object.id) {
            result.changed.push_back(object.id);
        }
        const std::vector<Id> tracks = tracksOf(object);
        result.staleTracks.insert(tracks.begin(), tracks.end());
    };
    auto old = before.begin();
    auto now = after.begin();
    while (true) {
        std::tie(old, now) = std::mismatch(old, before.end(), now, after.end());
        if (old == before.end() && now == after.end()) {
            return;
        }
        const bool takeOld = now == after.end() || (old != before.end() && (*old)->id <= (*now)->id);
        note(takeOld ? **old++ : **now++);
    }
}

/// An object looks different when its mesh does, though it is the same itself.
template <typename Object>
void addUsersOf(Id mesh, const Table<Object>& table, SceneDiff& result) {
    for (const auto& object : table.referringTo(mesh)) {
        if (std::ranges::count(result.changed, object->id) == 0) {
            result.changed.push_back(object->id);
        }
        const std::vector<Id> tracks = tracksOf(*object);
        result.staleTracks.insert(tracks.begin(), tracks.end());
    }
}

/// Adds the tracks whose fouling points or overhanging vehicles can depend on this one.
void addSurroundings(const Scene& scene, Id track, std::set<Id>& stale) {
    for (const Continuation& part : jointedRun(scene, track, foulingReach)) {
        stale.insert(part.track);
        for (const Id neighbour : neighboursOf(scene, part.track)) {
            for (const Continuation& beyond : jointedRun(scene, neighbour, foulingReach)) {
                stale.insert(beyond.track);
            }
        }
    }
}

} // namespace

SceneDiff diff(const Scene& before, const Scene& after) {
    SceneDiff result;
    forEachTable([&result](const auto& old, const auto& now) { compare(old, now, result); }, before, after);
    if (!before.meshes.sharesAllWith(after.meshes)) {
        for (const auto& mesh : after.meshes) {
            if (const auto old = before.meshes.find(mesh->id); old && old != mesh) {
                addUsersOf(mesh->id, after.scenery, result);
                addUsersOf(mesh->id, after.vehicles, result);
            }
        }
    }
    if (before.rules != after.rules || result.staleTracks.size() >= before.tracks.size() + after.tracks.size()) {
        for (const auto& track : after.tracks) {
            result.staleTracks.insert(track->id);
        }
        return result;
    }
    for (const Id track : std::set(result.staleTracks)) {
        if (after.tracks.find(track)) {
            addSurroundings(after, track, result.staleTracks);
        }
    }
    return result;
}

} // namespace yardwright
