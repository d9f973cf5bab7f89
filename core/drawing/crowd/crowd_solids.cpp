#include "core/drawing/crowd/crowd_solids.h"

#include "core/drawing/crowd/person_model.h"
#include "core/drawing/crowd/station_solids.h"
#include "core/drawing/solid/mesh_builder.h"
#include "core/drawing/solid/paints.h"
#include "core/scene/diff.h"
#include "core/scene/stance.h"

namespace yardwright {
namespace {

/// The coarsest scale, in metres to a pixel, at which each thing is drawn.
namespace coarsest {
constexpr double finePeople = 0.06;
constexpr double solidPeople = 0.22;
constexpr double fineCars = 0.14;
} // namespace coarsest

/// Beyond so many in view, people get the next simpler model, so that a frame's cost is bounded.
constexpr std::size_t mostFine = 600;
constexpr std::size_t mostSolid = 6000;

Place placeOf(const Vec3& point, double heading) {
    return Place(Eigen::Translation3d(point) * Eigen::AngleAxisd(heading, Vec3::UnitZ()));
}

Box3 boundsOf(const crowd::Person& person) {
    return {person.position - Vec3(0.25, 0.25, 0.0), person.position + Vec3(0.25, 0.25, personHeight)};
}

double strideOf(const crowd::Person& person, double time) {
    constexpr double stridesPerSecond = 0.9;
    constexpr double fullSpeed = 1.1;
    const double effort = person.activity == crowd::Activity::Riding ? 0.0 : std::min(person.speed / fullSpeed, 1.0);
    return effort * std::sin(2.0 * pi * stridesPerSecond * time + 2.4 * person.number);
}

void drawPeople(const Scene& scene, const CrowdLook& look, const std::set<Id>& hidden, const OrbitCamera& camera,
                SolidDrawList& list) {
    std::vector<std::pair<double, const crowd::Person*>> seen; // With the scale at each.
    for (const crowd::Person& person : look.frame->people) {
        if (!hidden.contains(person.place) && camera.sees(boundsOf(person))) {
            seen.emplace_back((person.position - camera.eye()).norm() / camera.focalLength(), &person);
        }
    }
    const auto upTo = [&seen](std::size_t most) {
        return seen.begin() + static_cast<std::ptrdiff_t>(std::min(most, seen.size()));
    };
    std::nth_element(seen.begin(), upTo(mostSolid), seen.end());
    std::nth_element(seen.begin(), upTo(mostFine), upTo(mostSolid));
    const PeoplePalette palette(scene, look.colouring);
    for (std::size_t rank = 0; rank < seen.size(); ++rank) {
        const auto& [scale, person] = seen[rank];
        const Rgba colour = palette.paintOf(*person).rgba();
        if (scale >= coarsest::solidPeople || rank >= mostSolid) {
            list.add({person->position, person->position + personHeight * Vec3::UnitZ()}, {colour, 0.4F, 1.5F, 1.0F});
            continue;
        }
        const PersonModel& model =
            personModel(person->number, strideOf(*person, look.time), scale < coarsest::finePeople && rank < mostFine);
        const Place place =
            placeOf(person->position, person->heading) * Eigen::Scaling(0.93 + 0.02 * (person->number % 7));
        list.add(model.body, place, paints::selected.rgba(person->number == look.person ? 0.7F : 0.0F));
        list.add(model.top, place, colour);
    }
}

void drawInsight(const crowd::Insight& insight, SolidDrawList& list) {
    const Vec3 lift = 0.06 * Vec3::UnitZ();
    const Vec3& feet = insight.person.position;
    const auto onFloor = [&](const Vec2& point) -> Vec3 { return Vec3(point.x(), point.y(), feet.z()) + lift; };
    for (std::size_t i = 0; i < insight.view.size(); ++i) {
        list.add({onFloor(insight.view[i]), onFloor(insight.view[(i + 1) % insight.view.size()])},
                 {paints::selected.rgba(), 0.03F, 1.5F, 1.0F});
    }
    for (std::size_t i = 1; i < insight.route.size(); ++i) {
        list.add({insight.route[i - 1] + lift, insight.route[i] + lift}, {paints::selected.rgba(), 0.07F, 2.0F, 1.0F});
    }
    const Vec3 above = feet + (personHeight + 0.2) * Vec3::UnitZ();
    for (const crowd::Influence& arrow : arrowsOf(insight)) {
        list.add({above, above + Vec3(arrow.vector.x(), arrow.vector.y(), 0.0)},
                 {paintOf(arrow.kind).rgba(), 0.05F, 2.0F, 1.0F});
    }
}

void drawMaps(const MapLook& look, const std::set<Id>& hidden, const OrbitCamera& camera, SolidDrawList& list) {
    constexpr double half = crowd::densityCellSize / 2.0;
    for (const crowd::DensityMap& map : *look.maps) {
        if (hidden.contains(map.place)) {
            continue;
        }
        for (const crowd::DensityCell& cell : map.cells) {
            const Vec3 centre = cell.centre + 0.04 * Vec3::UnitZ();
            const auto edge = [&centre, reach = half](double y) {
                return Line{centre + Vec3(-reach, y, 0), centre + Vec3(reach, y, 0)};
            };
            if (camera.sees(grown(Box3(centre), half))) {
                list.add({edge(-half), edge(half), {0.0, 1.0}}, Patch::Pattern::Plain,
                         look.paintOf(cell, map.use).rgba(0.8F));
            }
        }
    }
}

/// The dark of an open doorway, a metre wide, on a car's side. x points away from the train.
const MeshPointer& doorwayMesh() {
    static const MeshPointer doorway = [] {
        MeshBuilder mesh({});
        mesh.box(Paint::of(0x14171b, 0), {-0.5, 0.0}, about(0.0, 1.0), {0.0, 1.9});
        return mesh.finish();
    }();
    return doorway;
}

std::optional<double> depthOf(const Solid& solid, const Ray& ray) {
    const Place& place = solid.places.front();
    const auto toLocal = place.linear().transpose();
    const Ray local{toLocal * (ray.origin - place.translation()), toLocal * ray.direction};
    const Mesh& mesh = *solid.mesh;
    if (mesh.indices.empty() || !distanceTo(local, grown(mesh.bounds, 0.01))) {
        return std::nullopt;
    }
    const auto corner = [&mesh](std::size_t i) -> Vec3 {
        return mesh.vertices[mesh.indices[i]].position.cast<double>();
    };
    std::optional<double> nearest;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const std::optional<double> depth = distanceToTriangle(local, corner(i), corner(i + 1), corner(i + 2));
        nearest = depth && (!nearest || depth < nearest) ? depth : nearest;
    }
    return nearest;
}

} // namespace

void CrowdSolids::update(const Scene& scene, double groundLevel) {
    const bool relevelled = groundLevel != groundLevel_ || scene.storeys != scene_.storeys;
    if (!relevelled && !crowdMayDiffer(scene_, scene)) {
        return;
    }
    const std::vector<Id> changed = diff(scene_, scene).changed;
    const bool stairsChanged = scene.stairs != scene_.stairs;
    const bool tracksChanged = !scene.tracks.sharesAllWith(scene_.tracks);
    scene_ = scene;
    groundLevel_ = groundLevel;
    std::map<Id, Entry> old = std::exchange(entries_, {});
    for (const Id id : changed) {
        old.erase(id);
    }
    for (StationPart& part : stationPartsOf(scene)) {
        const bool isPlatform = part.kind == CrowdKind::Platform;
        const bool stale = relevelled || (isPlatform && tracksChanged) ||
                           (stairsChanged && (isPlatform || part.kind == CrowdKind::Floor));
        const auto kept = stale ? old.end() : old.find(part.id);
        Solid solid = kept == old.end() ? solidOf(scene, part, groundLevel) : kept->second.solid;
        const Id id = part.id;
        entries_.emplace(id, Entry{std::move(part), std::move(solid)});
    }
}

std::set<Id> CrowdSolids::hiddenFrom(Id storey) const {
    std::set<Id> hidden;
    const auto own = scene_.storeys.find(storey);
    if (!own) {
        return hidden;
    }
    std::map<Id, Box2> extents;
    for (const auto& [id, entry] : entries_) {
        if (entry.part.kind == CrowdKind::Floor || entry.part.kind == CrowdKind::Platform) {
            extents[entry.part.storey].extend(entry.part.box);
        }
    }
    const Box2 seen = extents[storey];
    for (const auto& [id, extent] : extents) {
        const Box2 covered = extent.intersection(seen);
        if (scene_.storeys.at(id).level > own->level && !covered.isEmpty() && covered.volume() > 0.5 * seen.volume()) {
            hidden.insert(id);
        }
    }
    for (const auto& stair : scene_.stairs) {
        if (hidden.contains(stair->lower)) {
            hidden.insert(stair->id);
        }
    }
    return hidden;
}

void CrowdSolids::draw(const CrowdLook& look, const OrbitCamera& camera, const Selection& selection, Id hover,
                       SolidDrawList& list) {
    const std::set<Id> hidden = hiddenFrom(look.storey);
    for (const auto& [id, entry] : entries_) {
        if (entry.solid.mesh && !hidden.contains(entry.part.storey)) {
            list.add(entry.solid, involves(selection, id) ? paints::selected.rgba(0.35F)
                                                          : paints::hovered.rgba(id == hover ? 0.2F : 0.0F));
        }
    }
    if (look.map.maps) {
        drawMaps(look.map, hidden, camera, list);
    }
    drawTrains(look, camera, list);
    if (look.frame) {
        drawPeople(scene_, look, hidden, camera, list);
    }
    if (look.insight) {
        drawInsight(*look.insight, list);
    }
}

void CrowdSolids::drawTrains(const CrowdLook& look, const OrbitCamera& camera, SolidDrawList& list) {
    for (const RunningTrain& running : look.trains) {
        for (const Vehicle& car : running.cars) {
            const VehicleDesign design = designOf(car, scene_.tracks.at(car.track).gauge);
            const auto known = std::ranges::find(cars_, design, &VehicleModel::design);
            const VehicleModel& model = known == cars_.end() ? cars_.emplace_back(design) : *known;
            const Stance stance = stanceOf(scene_, car);
            const double scale = (stance.body.translation() - camera.eye()).norm() / camera.focalLength();
            const VehicleMeshes& meshes = scale < coarsest::fineCars ? model.fine : model.coarse;
            list.add(meshes.body, Place(stance.body.affine()), Rgba::Zero());
            for (std::size_t i = 0; i < meshes.bogies.size(); ++i) {
                list.add(meshes.bogies[i], Place(stance.bogies[i].affine()), Rgba::Zero());
            }
        }
        const Train& train = scene_.trains.at(running.train);
        const Platform& platform = scene_.platforms.at(train.platform);
        const double gap = platform.edgeOffset - train.car.width / 2.0 - 0.05;
        for (const crowd::Door& door : running.doorsOpen ? doorsOf(scene_, train) : std::vector<crowd::Door>()) {
            const Vec2 sill = door.point - gap * door.inward;
            list.add(doorwayMesh(),
                     placeOf({sill.x(), sill.y(), scene_.storeys.at(platform.storey).level}, headingOf(door.inward)) *
                         Eigen::Scaling(1.0, door.width, 1.0),
                     Rgba::Zero());
        }
    }
}

std::optional<CrowdHit> CrowdSolids::hit(const CrowdLook& look, const Ray& ray) const {
    const std::set<Id> hidden = hiddenFrom(look.storey);
    std::optional<CrowdHit> first;
    const auto offer = [&first](Id id, std::uint32_t person, const std::optional<double>& depth) {
        if (depth && *depth > 0.0 && (!first || *depth < first->depth)) {
            first = CrowdHit{id, person, *depth};
        }
    };
    for (const auto& [id, entry] : entries_) {
        if (entry.solid.mesh && !hidden.contains(entry.part.storey)) {
            offer(id, 0, depthOf(entry.solid, ray));
        }
    }
    if (look.frame) {
        for (const crowd::Person& person : look.frame->people) {
            offer(Id::None, person.number,
                  hidden.contains(person.place) ? std::nullopt : distanceTo(ray, boundsOf(person)));
        }
    }
    return first;
}

} // namespace yardwright
