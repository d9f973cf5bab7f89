#include "core/drawing/crowd/station_solids.h"

#include "core/drawing/solid/mesh_builder.h"
#include "core/drawing/solid/paints.h"
#include "core/geometry/winding.h"
#include "core/scene/platform_line.h"

namespace yardwright {
namespace {

constexpr Paint paving = Paint::of(0xc9c5bb, 15);
constexpr Paint plinth = Paint::of(0x8f8d87, 15);
constexpr Paint plaster = Paint::of(0xb9b2a4, 20);
constexpr Paint exitGreen = Paint::of(0x2fa874, 10);
constexpr Paint sourceSand = Paint::of(0xdcb880, 10);
constexpr Paint gateViolet = Paint::of(0x8756b0, 90);
constexpr Paint counterTeal = Paint::of(0x168a9c, 10);

Vec3 at(const Vec2& point, double level) {
    return {point.x(), point.y(), level};
}

void addTop(MeshBuilder& mesh, Paint paint, const Polygon& area, double level) {
    const std::vector<Vec2> corners = trianglesOf(area).value_or(std::vector<Vec2>());
    for (std::size_t i = 0; i + 2 < corners.size(); i += 3) {
        const Vec3 last = at(corners[i + 2], level);
        mesh.quad(paint, {at(corners[i], level), at(corners[i + 1], level), last, last});
    }
}

void addSides(MeshBuilder& mesh, Paint paint, Ring ring, bool isHole, const Interval& height) {
    ring = withInsideOnLeft(std::move(ring), isHole);
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2& next = ring[(i + 1) % ring.size()];
        mesh.quad(paint,
                  {at(ring[i], height.from), at(next, height.from), at(next, height.to), at(ring[i], height.to)});
    }
}

void addPrism(MeshBuilder& mesh, Paint top, Paint side, const Polygon& area, const Interval& height) {
    addTop(mesh, top, area, height.to);
    addSides(mesh, side, area.outline, false, height);
    for (const Ring& hole : area.holes) {
        addSides(mesh, side, hole, true, height);
    }
}

/// A painted line on the floor.
void addStripe(MeshBuilder& mesh, Paint paint, const std::vector<Vec2>& line, double width, double level) {
    constexpr double lift = 0.025;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Ring corners = stripAlong({line[i - 1], line[i]}, width).outline;
        mesh.quad(paint, {at(corners[0], level + lift), at(corners[1], level + lift), at(corners[2], level + lift),
                          at(corners[3], level + lift)});
    }
}

void addBorder(MeshBuilder& mesh, Paint paint, Ring ring, double level) {
    ring.push_back(ring.front());
    addStripe(mesh, paint, ring, 0.1, level);
}

void addFloor(MeshBuilder& mesh, const Scene& scene, const StationPart& part, double level, double groundLevel) {
    constexpr double highestPlinth = 2.5;
    const bool onGround = level - groundLevel < highestPlinth || part.kind == CrowdKind::Platform;
    const Interval height{onGround ? std::min(groundLevel, level - slabThickness) : level - slabThickness, level};
    std::vector<Polygon> openings;
    for (const auto& stair : scene.stairs.referringTo(part.storey)) {
        if (stair->upper == part.storey && boxOf(stair->footprint()).intersects(part.box)) {
            openings.push_back(stair->footprint());
        }
    }
    const Region whole{part.area};
    for (const Polygon& piece : openings.empty() ? whole : difference(whole, openings).value_or(whole)) {
        addPrism(mesh, paving, plinth, piece, height);
    }
    if (const auto platform = scene.platforms.find(part.id)) {
        const PlatformLine line(scene, *platform);
        addStripe(mesh, paints::white, line.parallel(platform->edgeOffset + 0.08), 0.16, level);
        addStripe(mesh, paints::warningYellow, line.parallel(platform->edgeOffset + 0.8), 0.25, level);
    }
}

/// In the stair's own axes: x from the foot towards the head, and z from the foot's level.
MeshPointer stairMesh(const crowd::Stair& stair, double rise) {
    constexpr double riser = 0.17;
    constexpr double landing = 0.6;
    constexpr int mostSteps = 200;
    const double length = (stair.head - stair.foot).norm();
    const int steps = std::clamp(static_cast<int>(std::abs(rise) / riser), 1, mostSteps);
    const Interval across = about(0.0, stair.width);
    MeshBuilder mesh({});
    for (int step = 0; step < steps; ++step) {
        // Treads straddle the slope that people walk on.
        const double top = rise * (step + 0.5) / steps;
        mesh.box(stair.isEscalator() ? paints::iron : paints::concrete,
                 {length * step / steps, length * (step + 1) / steps}, across, {top - slabThickness - riser, top});
    }
    mesh.box(paving, {-landing, 0.0}, across, {-slabThickness, -0.01});
    mesh.box(paving, {length, length + landing}, across, {rise - slabThickness, rise - 0.01});
    const double parapet = stair.isEscalator() ? 0.9 : 0.25;
    for (const double side : {across.from - 0.05, across.to + 0.05}) {
        mesh.prismAcross(stair.isEscalator() ? paints::polishedSteel : plinth,
                         {{0.0, -0.5}, {length, rise - 0.5}, {length, rise + parapet}, {0.0, parapet}},
                         about(side, 0.1));
        mesh.rod(paints::underframe, {0.0, side, 1.0}, {length, side, rise + 1.0}, 0.07);
        const int bays = std::clamp(static_cast<int>(length / 1.5), 1, mostSteps);
        for (int post = 0; post <= bays; ++post) {
            const Vec3 base(length * post / bays, side, rise * post / bays);
            mesh.rod(paints::iron, base, base + Vec3::UnitZ(), 0.05);
        }
    }
    return mesh.finish();
}

/// In the gate's own axes: x along its line.
MeshPointer gateMesh(const crowd::Gate& gate) {
    const double length = (gate.to - gate.from).norm();
    MeshBuilder mesh({});
    mesh.box(gateViolet, {0.0, length}, about(0.0, 0.12), {0.0, 0.025});
    for (int post = 0; post <= gate.lanes; ++post) {
        const Interval along = about(length * post / gate.lanes, 0.12);
        mesh.box(paints::polishedSteel, along, about(0.0, 0.9), {0.0, 0.95});
        mesh.box(gateViolet, along, about(0.0, 0.9), {0.95, 1.02});
    }
    return mesh.finish();
}

Solid placedAlong(MeshPointer mesh, const Vec2& from, const Vec2& to, double level) {
    return {std::move(mesh),
            {Place(Eigen::Translation3d(at(from, level)) * Eigen::AngleAxisd(headingOf(to - from), Vec3::UnitZ()))}};
}

} // namespace

Solid solidOf(const Scene& scene, const StationPart& part, double groundLevel) {
    const double level = scene.storeys.at(part.storey).level;
    if (const auto stair = scene.stairs.find(part.id)) {
        return placedAlong(stairMesh(*stair, scene.storeys.at(stair->upper).level - level), stair->foot, stair->head,
                           level);
    }
    if (const auto gate = scene.gates.find(part.id)) {
        return placedAlong(gateMesh(*gate), gate->from, gate->to, level);
    }
    if (part.line.empty() && faultOf(part.area)) {
        return {};
    }
    MeshBuilder mesh({.origin = at(part.box.center(), level)});
    switch (part.kind) {
    case CrowdKind::Floor:
    case CrowdKind::Platform:
        addFloor(mesh, scene, part, level, groundLevel);
        break;
    case CrowdKind::Obstacle:
        addPrism(mesh, plinth, plaster, part.area, {level, level + scene.obstacles.at(part.id).height});
        break;
    case CrowdKind::Wall:
        for (const Polygon& piece : thickened(part.line, part.thickness).value_or(Region())) {
            addPrism(mesh, plinth, plaster, piece, {level, level + scene.walls.at(part.id).height});
        }
        break;
    case CrowdKind::Exit:
        addTop(mesh, exitGreen, part.area, level + 0.02);
        break;
    case CrowdKind::CountingLine:
        addStripe(mesh, counterTeal, part.line, 0.1, level);
        break;
    case CrowdKind::Source:
        addBorder(mesh, sourceSand, part.area.outline, level);
        break;
    default:
        addBorder(mesh, part.kind == CrowdKind::Waypoint ? gateViolet : counterTeal, part.area.outline, level);
    }
    return mesh.finishInPlace();
}

} // namespace yardwright
