#include "core/scene/scene.h"

namespace yardwright {

bool contains(const Scene& scene, Id id) {
    return trackOf(scene, id) != Id::None;
}

std::string nameOf(const Scene& scene, Id id) {
    if (const auto track = scene.tracks.find(id)) {
        return track->name;
    }
    if (const auto turnout = scene.turnouts.find(id)) {
        return turnout->name;
    }
    if (const auto vehicle = scene.vehicles.find(id)) {
        return vehicle->name;
    }
    if (const auto stop = scene.bufferStops.find(id)) {
        return fmt::format("Buffer stop on {}", nameOf(scene, stop->port.track));
    }
    if (const auto joint = scene.joints.find(id)) {
        return fmt::format("Joint of {} and {}", nameOf(scene, joint->first.track), nameOf(scene, joint->second.track));
    }
    return {};
}

Id trackOf(const Scene& scene, Id id) {
    Id track = Id::None;
    forEachTable(
        [&](const auto& table) {
            if (const auto object = table.find(id)) {
                const std::vector<Id> references = referencesOf(*object);
                track = references.empty() ? id : references.front();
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
        {&CoordinateSystem::name, {"name", "Coordinate system"}},
        {&CoordinateSystem::epsgCode, {"epsg_code", "EPSG code"}},
        {&CoordinateSystem::verticalDatum, {"vertical_datum", "Vertical datum"}},
    };
    return fields;
}

} // namespace yardwright
