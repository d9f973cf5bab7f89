#include "core/scene/station_parts.h"

#include "core/scene/bounds.h"
#include "core/scene/crowd_scenario.h"

#include <array>

namespace yardwright {
namespace {

Polygon circleOf(const Vec2& centre, double radius) {
    constexpr int sides = 32;
    Polygon circle;
    for (int side = 0; side < sides; ++side) {
        circle.outline.emplace_back(centre + radius * directionOf(2.0 * pi * side / sides));
    }
    return circle;
}

template <typename Object>
std::optional<StationPart> partOf(const Scene& scene, const Object& object, CrowdKind kind) {
    StationPart part{.id = object.id, .kind = kind, .name = object.name};
    if constexpr (requires { object.storey; }) {
        part.storey = object.storey;
    }
    if constexpr (requires { object.shape; }) {
        part.area = object.shape;
    } else if constexpr (std::is_same_v<Object, crowd::Wall>) {
        part.line = object.line;
        part.thickness = object.thickness;
    } else if constexpr (std::is_same_v<Object, Platform>) {
        part.area = outlineOf(scene, object);
    } else if constexpr (std::is_same_v<Object, crowd::Stair>) {
        part.storey = object.lower;
        part.upper = object.upper;
        part.area = object.footprint();
        part.line = {object.foot, object.head};
    } else if constexpr (isOneOf<Object, crowd::Gate, crowd::CountingLine>) {
        part.line = {object.from, object.to};
    } else if constexpr (std::is_same_v<Object, crowd::Waypoint>) {
        part.area = circleOf(object.point, object.radius);
        part.line = {object.point};
    }
    part.box = boxOf(part.area);
    for (const Vec2& point : part.line) {
        part.box.extend(point);
    }
    return part.box.isEmpty() ? std::nullopt : std::optional(std::move(part));
}

/// Calls `visit` with each crowd table and its kind.
template <typename Visit>
void forEachKind(const Scene& scene, Visit visit) {
    int kind = 0;
    forEachCrowdTable([&](const auto& table) { visit(table, static_cast<CrowdKind>(kind++)); }, scene);
}

} // namespace

std::optional<CrowdKind> crowdKindOf(const Scene& scene, Id id) {
    std::optional<CrowdKind> found;
    forEachKind(scene, [&](const auto& table, CrowdKind kind) { found = table.find(id) ? kind : found; });
    return found;
}

std::optional<CrowdObject> crowdObjectOf(const Scene& scene, Id id) {
    std::optional<CrowdObject> found;
    forEachKind(scene, [&](const auto& table, CrowdKind) {
        if (const auto object = table.find(id)) {
            found.emplace(*object);
        }
    });
    return found;
}

const std::string& titleOf(CrowdKind kind) {
    static const std::array<std::string, std::variant_size_v<CrowdObject>> titles{translated("Storey"),
                                                                                  translated("Floor"),
                                                                                  translated("Obstacle"),
                                                                                  translated("Wall"),
                                                                                  translated("Platform"),
                                                                                  translated("Stair"),
                                                                                  translated("Gate"),
                                                                                  translated("Exit"),
                                                                                  translated("Waypoint"),
                                                                                  translated("Counting line"),
                                                                                  translated("Counting area"),
                                                                                  translated("Group"),
                                                                                  translatedAs("people", "Source"),
                                                                                  translated("Train")};
    return titles.at(static_cast<std::size_t>(kind));
}

std::optional<StationPart> stationPartOf(const Scene& scene, Id id) {
    std::optional<StationPart> found;
    forEachKind(scene, [&](const auto& table, CrowdKind kind) {
        if (const auto object = table.find(id)) {
            found = partOf(scene, *object, kind);
        }
    });
    return found;
}

std::vector<StationPart> stationPartsOf(const Scene& scene) {
    std::vector<StationPart> parts;
    forEachKind(scene, [&](const auto& table, CrowdKind kind) {
        for (const auto& object : table) {
            if (std::optional<StationPart> part = partOf(scene, *object, kind)) {
                parts.push_back(std::move(*part));
            }
        }
    });
    return parts;
}

std::vector<Chain> chainsOf(const StationPart& part) {
    if (part.kind == CrowdKind::Platform) {
        return {};
    }
    if (!part.line.empty()) {
        return {{part.line, false, part.kind == CrowdKind::Wall}};
    }
    std::vector<Chain> chains{{part.area.outline, true, true}};
    for (const Ring& hole : part.area.holes) {
        chains.push_back({hole, true, true});
    }
    return chains;
}

std::optional<Vec2> pointOf(const StationPart& part, std::size_t index) {
    for (const Chain& chain : chainsOf(part)) {
        if (index < chain.points.size()) {
            return chain.points[index];
        }
        index -= chain.points.size();
    }
    return std::nullopt;
}

std::vector<crowd::Storey> storeysByLevel(const Scene& scene) {
    std::vector<crowd::Storey> storeys;
    for (const auto& storey : scene.storeys) {
        storeys.push_back(*storey);
    }
    std::ranges::sort(storeys, {}, [](const crowd::Storey& storey) { return std::pair(storey.level, storey.id); });
    return storeys;
}

std::vector<Id> trainsByArrival(const Scene& scene) {
    std::vector<Id> trains;
    for (const auto& train : scene.trains) {
        trains.push_back(train->id);
    }
    std::ranges::sort(trains, {}, [&scene](Id id) { return std::pair(scene.trains.at(id).arrival, id); });
    return trains;
}

Box3 stationBoundsOf(const Scene& scene) {
    Box3 box;
    for (const auto& storey : scene.storeys) {
        box.extend(boundsOf(scene, Pick{storey->id}));
    }
    return box;
}

Id firstStoreyOf(const Scene& scene) {
    if (!scene.platforms.empty()) {
        return (*scene.platforms.begin())->storey;
    }
    return scene.sources.empty() ? storeyOrLowest(scene, Id::None) : (*scene.sources.begin())->storey;
}

Id storeyShowing(const Scene& scene, Id object, Id shown) {
    if (scene.storeys.find(object)) {
        return object;
    }
    const auto train = scene.trains.find(object);
    const std::optional<StationPart> part = stationPartOf(scene, train ? train->platform : object);
    return !part || part->isOn(shown) ? shown : part->storey;
}

Id storeyLike(const Scene& scene, const Scene& other, Id storey) {
    const auto model = other.storeys.find(storey);
    if (!model || scene.storeys.empty()) {
        return firstStoreyOf(scene);
    }
    return (*std::ranges::min_element(scene.storeys, {},
                                      [&model](const auto& each) {
                                          return std::pair(each->name != model->name,
                                                           std::abs(each->level - model->level));
                                      }))
        ->id;
}

Id storeyOrLowest(const Scene& scene, Id storey) {
    if (scene.storeys.find(storey)) {
        return storey;
    }
    return scene.storeys.empty() ? Id::None : storeysByLevel(scene).front().id;
}

} // namespace yardwright
