#include "core/scene/edits/occupants.h"

#include "core/scene/edits/names.h"
#include "core/scene/validation.h"

namespace yardwright {
namespace {

/// Metres around given points, so that their source can be seen and picked even if they are in a row.
constexpr double pointMargin = 0.5;

Polygon shapeAround(const std::vector<Vec2>& points) {
    Box2 box;
    for (const Vec2& point : points) {
        box.extend(point);
    }
    return rectangleOf({box.min().array() - pointMargin, box.max().array() + pointMargin});
}

Polygon shapeAround(const Table<crowd::Floor>& floors) {
    Box2 box;
    for (const auto& floor : floors) {
        box.extend(boxOf(floor->shape));
    }
    return rectangleOf(box);
}

void shareByArea(std::vector<crowd::Source>& sources, int count) {
    double whole = 0.0;
    for (const crowd::Source& source : sources) {
        whole += areaOf(source.shape);
    }
    double covered = 0.0;
    int given = 0;
    for (crowd::Source& source : sources) {
        covered += areaOf(source.shape);
        source.count = (whole > 0.0 ? static_cast<int>(std::lround(count * covered / whole)) : count) - given;
        given += source.count;
    }
}

} // namespace

Result<Scene> withOccupants(Scene scene, const Occupants& occupants) {
    if (scene.floors.empty()) {
        return fail("there is no floor for people to stand on");
    }
    const Id storey = (*scene.storeys.begin())->id;
    Namer namer(scene);
    for (const Polygon& shape : occupants.exits) {
        scene.exits.put({scene.newId(), namer.like(translated("Exit 1")), storey, shape});
    }
    const Id group = scene.newId();
    scene.groups.put({group, namer.like(translated("People"))});

    std::vector<crowd::Source> sources;
    for (const auto& source : scene.sources) {
        sources.push_back(*source);
    }
    const auto add = [&](Polygon shape) -> crowd::Source& {
        return sources.emplace_back(
            crowd::Source{scene.newId(), namer.like(translated("Source 1")), storey, group, std::move(shape)});
    };
    if (occupants.count || !occupants.points.empty()) {
        shareByArea(sources, occupants.within ? 0 : occupants.count.value_or(0));
    }
    if (occupants.count && (occupants.within || sources.empty())) {
        add(occupants.within ? *occupants.within : shapeAround(scene.floors)).count = *occupants.count;
    }
    if (!occupants.points.empty()) {
        crowd::Source& source = add(shapeAround(occupants.points));
        source.release = crowd::Release::AtPoints;
        source.points = occupants.points;
    }
    for (crowd::Source& source : sources) {
        source.group = source.group == Id::None ? group : source.group;
        scene.sources.put(std::move(source));
    }
    if (const std::optional<Flaw> flaw = firstFlaw(scene)) {
        return fail("{}", flaw->cause);
    }
    return scene;
}

} // namespace yardwright
