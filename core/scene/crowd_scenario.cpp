#include "core/scene/crowd_scenario.h"

#include "core/scene/train_stops.h"

namespace yardwright {
namespace {

template <typename Object>
std::vector<Object> listOf(const Table<Object>& table) {
    std::vector<Object> objects;
    objects.reserve(table.size());
    for (const auto& object : table) {
        objects.push_back(*object);
    }
    return objects;
}

crowd::Berth berthOf(const Scene& scene, const Platform& platform) {
    crowd::Berth berth{platform.id, platform.name, platform.storey, outlineOf(scene, platform)};
    for (const auto& [train, clearing] : stopsAt(scene, platform)) {
        // Figures that contradict each other are findings, which say how they are taken here.
        berth.calls.push_back({.train = train->id,
                               .name = train->name,
                               .arrival = train->arrival,
                               .leastDwell = train->leastDwell,
                               .mostDwell = std::max(train->leastDwell, train->mostDwell),
                               .clearing = clearing,
                               .capacity = train->capacity,
                               .aboard = std::max(train->aboard, train->alighting),
                               .alighting = train->alighting,
                               .alightingGroup = train->alightingGroup,
                               .doors = doorsOf(scene, *train)});
    }
    return berth;
}

} // namespace

crowd::Scenario scenarioOf(const Scene& scene) {
    crowd::Scenario scenario{.settings = scene.crowdSettings,
                             .storeys = listOf(scene.storeys),
                             .floors = listOf(scene.floors),
                             .obstacles = listOf(scene.obstacles),
                             .walls = listOf(scene.walls),
                             .stairs = listOf(scene.stairs),
                             .gates = listOf(scene.gates),
                             .exits = listOf(scene.exits),
                             .waypoints = listOf(scene.waypoints),
                             .countingLines = listOf(scene.countingLines),
                             .countingAreas = listOf(scene.countingAreas),
                             .groups = listOf(scene.groups),
                             .sources = listOf(scene.sources)};
    for (const auto& platform : scene.platforms) {
        scenario.berths.push_back(berthOf(scene, *platform));
    }
    return scenario;
}

bool crowdMayDiffer(const Scene& before, const Scene& after) {
    bool differs = before.crowdSettings != after.crowdSettings;
    // Comparing the tables' pointers also sees through a change that was undone.
    forEachCrowdTable(
        [&differs](const auto& old, const auto& now) {
            differs = differs || (!old.sharesAllWith(now) && !std::ranges::equal(old, now));
        },
        before, after);
    if (differs || after.platforms.empty()) {
        return differs;
    }
    if (before.joints != after.joints || before.turnouts != after.turnouts || before.bufferStops != after.bufferStops) {
        return true;
    }
    std::set<Id> served;
    for (const auto& platform : after.platforms) {
        served.insert(platform->track);
    }
    return !before.tracks.sharesAllWith(after.tracks) &&
           std::ranges::any_of(connectedTo(after, std::move(served)),
                               [&](Id track) { return before.tracks.find(track) != after.tracks.find(track); });
}

Polygon outlineOf(const Scene& scene, const Platform& platform) {
    const PlatformLine line(scene, platform);
    Ring ring = line.parallel(platform.edgeOffset);
    const std::vector<Vec2> back = line.parallel(platform.edgeOffset + platform.width);
    ring.insert(ring.end(), back.rbegin(), back.rend());
    return {std::move(ring)};
}

} // namespace yardwright
