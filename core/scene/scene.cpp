#include "core/scene/scene.h"

namespace yardwright {

Scene::Scene() = default;
Scene::Scene(const Scene& other) = default;
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(const Scene& other) = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;
bool Scene::operator==(const Scene& other) const = default;

bool contains(const Scene& scene, Id id) {
    bool found = false;
    forEachTable([&](const auto& table) { found = found || table.find(id) != nullptr; }, scene);
    return found;
}

std::string nameOf(const Scene& scene, Id id) {
    if (const auto stop = scene.bufferStops.find(id)) {
        return translated("Buffer stop on {}", nameOf(scene, stop->port.track));
    }
    if (const auto joint = scene.joints.find(id)) {
        return translated("Joint of {} and {}", nameOf(scene, joint->first.track), nameOf(scene, joint->second.track));
    }
    if (const auto callout = scene.callouts.find(id)) {
        return callout->text.substr(0, callout->text.find('\n'));
    }
    std::string name;
    forEachTable(
        [&](const auto& table) {
            if constexpr (requires { table.at(id).name; }) {
                if (const auto object = table.find(id)) {
                    name = object->name;
                }
            }
        },
        scene);
    return name;
}

Id trackOf(const Scene& scene, Id id) {
    Id track = Id::None;
    forEachTable(
        [&](const auto& table) {
            if (const auto object = table.find(id)) {
                const std::vector<Id> tracks = tracksOf(*object);
                track = tracks.empty() ? Id::None : tracks.front();
            }
        },
        scene);
    return track;
}

std::shared_ptr<const Track> trackNamed(const Scene& scene, std::string_view name) {
    const auto found = std::ranges::find_if(scene.tracks, [name](const auto& track) { return track->name == name; });
    return found == scene.tracks.end() ? nullptr : *found;
}

template <>
const Fields<CoordinateSystem>& fieldsOf() {
    static const Fields<CoordinateSystem> fields{
        {&CoordinateSystem::name, {"name", translated("Coordinate system")}},
        {&CoordinateSystem::epsgCode, {"epsg_code", translated("EPSG code")}},
        {&CoordinateSystem::verticalDatum, {"vertical_datum", translated("Vertical datum")}},
    };
    return fields;
}

} // namespace yardwright
