#include "core/scene/bounds.h"

#include "core/scene/mesh_placement.h"
#include "core/scene/stance.h"
#include "core/scene/track_corners.h"

namespace yardwright {
namespace {

Box3 boundsOf(const Track& track, const Interval& stretch) {
    constexpr double tolerance = 0.1;
    Box3 box(pointAt(track, stretch.from).position);
    box.extend(pointAt(track, stretch.to).position);
    for (const double distance : sampleDistances(track, tolerance)) {
        if (stretch.contains(distance)) {
            box.extend(pointAt(track, distance).position);
        }
    }
    return box;
}

Box3 boundsOf(const Scene& scene, const Track& track, const Pick& pick) {
    if (pick.part == Part::Corner) {
        const Corners corners = cornersOf(scene, track);
        return pick.index < corners.size() ? boundsOf(track, corners[pick.index].extent) : Box3();
    }
    if (pick.part == Part::GradientPoint) {
        const bool exists = pick.index < track.profile.points().size();
        return exists ? boundsOf(track, track.profile.curve(pick.index).extent()) : Box3();
    }
    if (pick.part == Part::ClassStretch) {
        return pick.index < track.classes.size() ? boundsOf(track, classExtent(track, pick.index)) : Box3();
    }
    return boundsOf(track, {0.0, track.length()});
}

Box3 boundsOf(const Scene& scene, const Port& port) {
    const Track& track = scene.tracks.at(port.track);
    return Box3(pointAt(track, distanceOf(track, port.side)).position);
}

Box3 boundsOf(const Scene& scene, const Scenery& scenery) {
    const MeshAsset& mesh = scene.meshes.at(scenery.mesh);
    return mesh.uprightBounds().transformed(uprightToWorld(mesh, scenery));
}

} // namespace

Box3 boundsOf(const Scene& scene, const Pick& pick) {
    if (const auto track = scene.tracks.find(pick.id)) {
        return boundsOf(scene, *track, pick);
    }
    if (const auto turnout = scene.turnouts.find(pick.id)) {
        return boundsOf(scene.tracks.at(turnout->parent), turnout->extent());
    }
    if (const auto vehicle = scene.vehicles.find(pick.id)) {
        const Vec3 corner(vehicle->type.length / 2.0, vehicle->type.width / 2.0, 0.0);
        return Box3(-corner, corner + vehicle->type.height * Vec3::UnitZ()).transformed(stanceOf(scene, *vehicle).body);
    }
    if (const auto stop = scene.bufferStops.find(pick.id)) {
        return boundsOf(scene, stop->port);
    }
    if (const auto scenery = scene.scenery.find(pick.id)) {
        return boundsOf(scene, *scenery);
    }
    const auto joint = scene.joints.find(pick.id);
    return joint ? boundsOf(scene, joint->first) : Box3();
}

Box3 boundsOf(const Scene& scene, const Selection& selection) {
    Box3 box;
    for (const Pick& pick : selection) {
        box.extend(boundsOf(scene, pick));
    }
    return box;
}

Box3 boundsOf(const Scene& scene) {
    Box3 box;
    for (const auto& track : scene.tracks) {
        box.extend(boundsOf(*track, {0.0, track->length()}));
    }
    for (const auto& scenery : scene.scenery) {
        box.extend(boundsOf(scene, *scenery));
    }
    return box;
}

} // namespace yardwright
