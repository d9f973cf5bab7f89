#include "core/drawing/solid/lineside.h"

#include "core/drawing/solid/paints.h"
#include "core/drawing/solid/permanent_way.h"
#include "core/scene/fouling.h"

#include <map>

namespace yardwright {
namespace {

/// Metres.
constexpr double retarderUnit = 2.0;

MeshPointer foulingMarkMesh() {
    MeshBuilder mesh({});
    for (int i = -1; i <= 1; ++i) {
        mesh.box(i == 0 ? paints::signalRed : paints::white, about(0.0, 0.2), about(0.26 * i, 0.26),
                 {-formationDepth, 0.02});
    }
    return mesh.finish();
}

MeshPointer newPointMachineMesh(double gauge, double side) {
    constexpr Paint casing = Paint::of(0x8d9499, 70);
    const double inner = sleeperHalfLength(gauge) + 0.25;
    const auto across = [&](double from, double to) { return Interval{side * (inner + from), side * (inner + to)}; };
    const double middle = across(0.0, 0.5).middle();
    MeshBuilder mesh({});
    for (const double end : bothSigns) {
        const double x = end * sleeperPitch / 2.0;
        mesh.box(paints::timber, about(x, 0.24), across(-0.25, 0.6), {-formationDepth, -sleeperDepth});
        mesh.rod(paints::iron, {x / 3.0, -side * gauge / 2.0, -0.11}, {x / 3.0, side * inner, -0.11}, 0.045);
    }
    mesh.box(casing, {-0.5, 0.45}, across(0.0, 0.5), {-sleeperDepth, 0.1});
    mesh.box(paints::warningYellow, {-0.53, 0.15}, across(-0.03, 0.53), {0.1, 0.16});
    mesh.rod(paints::iron, {0.3, middle, 0.1}, {0.3, middle, 0.6}, 0.05);
    mesh.rod(Paint::of(0x1f4fa8), {0.28, middle, 0.72}, {0.32, middle, 0.72}, 0.36);
    mesh.box(paints::white, {0.27, 0.33}, about(middle, 0.33), about(0.72, 0.08));
    return mesh.finish();
}

} // namespace

MeshPointer bufferStopMesh(double gauge) {
    constexpr double length = 2.1;
    constexpr Interval beam{0.7, 1.2};
    const double rail = railOffset(gauge);
    MeshBuilder mesh({});
    mesh.box(paints::concrete, {0.05, length + 0.1}, about(0.0, 2.0 * sleeperHalfLength(gauge)),
             {-formationDepth - 0.3, -sleeperDepth + 0.01});
    for (const double side : bothSigns) {
        const Interval across = about(side * rail, 0.12);
        addRail(mesh,
                {{Eigen::Isometry3d::Identity(), side * rail},
                 {Eigen::Isometry3d(Eigen::Translation3d(length, 0.0, 0.0)), side * rail}},
                false);
        mesh.box(paints::underframe, {0.2, 0.36}, across, {0.0, beam.to});
        mesh.prismAcross(paints::underframe, {{0.36, 0.92}, {length - 0.3, 0.0}, {length, 0.0}, {0.36, 1.12}}, across);
    }
    constexpr int stripes = 5;
    const double width = gauge + 0.9;
    for (int i = 0; i < stripes; ++i) {
        mesh.box(i % 2 == 0 ? paints::signalRed : paints::white, {0.0, 0.2},
                 about(width * ((i + 0.5) / stripes - 0.5), width / stripes), beam);
    }
    mesh.rod(paints::iron, {0.14, 0.0, beam.to}, {0.14, 0.0, 1.6}, 0.05);
    mesh.box(paints::white, {0.08, 0.12}, about(0.0, 0.5), {1.5, 2.0});
    mesh.rod(paints::signalRed, {0.065, 0.0, 1.75}, {0.135, 0.0, 1.75}, 0.34);
    return mesh.finish();
}

Place bufferStopPlace(const Track& track, Side side) {
    Place place(railFrameAt(track, distanceOf(track, side)).affine());
    place.linear().leftCols<2>() *= outwardSign(side);
    return place;
}

MeshPointer retarderMesh(double gauge) {
    constexpr Paint casing = Paint::of(0x3d6f8e, 70);
    const double rail = railOffset(gauge);
    const Interval unit = about(0.0, retarderUnit);
    MeshBuilder mesh({});
    mesh.box(paints::concrete, unit, about(0.0, 2.0 * rail + 2.0), {-formationDepth, 0.005 - sleeperDepth});
    for (const double side : bothSigns) {
        // The beams stand above the rail, and leave room for a wheel between them.
        const Interval beam{rail + side * 0.09, rail + side * 0.25};
        mesh.pair(paints::iron, unit.grown(-0.01), beam, {-0.1, 0.08});
        mesh.pair(paints::warningYellow, unit.grown(-0.01), {rail + side * 0.13, rail + side * 0.26}, {0.08, 0.1});
        mesh.pair(casing, about(side * 0.5, 0.22), {rail - 0.45, rail + 0.75}, {-sleeperDepth, -0.04});
        mesh.rod(casing, {-0.38, side * (rail + 0.68), -0.02}, {0.38, side * (rail + 0.68), -0.02}, 0.34);
    }
    return mesh.finish();
}

std::vector<Place> retarderPlaces(const Track& track, const Retarder& retarder) {
    const Interval extent = retarder.extent().within({0.0, track.length()});
    const int units = std::max(1, static_cast<int>(std::lround(extent.length() / retarderUnit)));
    const double each = std::max(extent.length(), 0.1) / units;
    std::vector<Place> places;
    for (int unit = 0; unit < units; ++unit) {
        places.push_back(Place(railFrameAt(track, extent.from + (unit + 0.5) * each).affine())
                             .scale(Vec3{each / retarderUnit, 1.0, 1.0}));
    }
    return places;
}

Solid foulingMarkSolid(const Scene& scene, const Turnout& turnout) {
    static const MeshPointer mesh = foulingMarkMesh();
    Place place(Eigen::Translation3d(foulingPointOf(scene, turnout).position));
    place.rotate(Eigen::AngleAxisd(toePose(turnout, scene.tracks.at(turnout.parent)).heading, Vec3::UnitZ()));
    return {mesh, {place}};
}

MeshPointer pointMachineMesh(double gauge, double side) {
    // Sharing the mesh lets a yard's machines be drawn in two calls.
    constexpr std::size_t mostKept = 16;
    thread_local std::map<std::pair<double, double>, MeshPointer> meshes;
    if (meshes.size() > mostKept) {
        meshes.clear();
    }
    MeshPointer& mesh = meshes[{gauge, side}];
    return mesh ? mesh : mesh = newPointMachineMesh(gauge, side);
}

} // namespace yardwright
