// A petrol tank after the JR Freight TAKI 1000, in its green and grey.

#include "core/drawing/solid/vehicles/running_gear.h"

namespace yardwright {
namespace {

constexpr Paint green = Paint::of(0x1f9377, 130);
constexpr Paint grey = Paint::of(0xb3b8b8, 110);

/// Along the barrel and over both dished ends.
std::vector<Vec2> barrelOutline(double halfLength, double radius) {
    constexpr int facets = 5;
    const double dish = std::min(0.45 * radius, halfLength);
    std::vector<Vec2> outline;
    for (const double end : bothSigns) {
        for (int i = 0; i <= facets; ++i) {
            const Vec2 round = directionOf(pi / 2.0 * ((end < 0.0 ? 2.0 : 1.0) - static_cast<double>(i) / facets));
            outline.emplace_back(end * (halfLength - dish) + dish * round.x(), radius * round.y());
        }
    }
    return outline;
}

/// The grey sheet round the lower part of the barrel.
std::vector<Vec2> bellyOutline(double axis, double radius) {
    constexpr int facets = 12;
    std::vector<Vec2> outline;
    for (int i = 0; i <= facets; ++i) {
        outline.emplace_back(Vec2{0.0, axis} +
                             (radius + 0.02) * directionOf(pi * (1.0 + static_cast<double>(i) / facets)));
    }
    return outline;
}

void addLadder(MeshBuilder& mesh, double y, const Interval& height) {
    for (const double stile : bothSigns) {
        mesh.rod(paints::underframe, {stile * 0.22, y, height.from}, {stile * 0.22, y, height.to}, 0.045);
    }
    const int rungs = baysIn(height, 0.32);
    for (int rung = 0; rung <= rungs; ++rung) {
        const double z = spread(height, rung, rungs);
        mesh.rod(paints::underframe, {-0.22, y, z}, {0.22, y, z}, 0.035);
    }
}

} // namespace

Paint addTankWagon(MeshBuilder& mesh, const VehicleDesign& design) {
    constexpr double floor = 1.05;
    const VehicleType& type = design.type;
    const double half = halfFrameLength(type);
    const double side = type.width / 2.0 - 0.03;
    const double top = std::max(type.height, floor + 1.0);
    const double radius = std::min(side - 0.1, (top - 0.3 - floor) / 2.0);
    const double axis = top - 0.3 - radius;
    const double barrel = half - 0.45;

    addUnderframe(mesh, design, floor);
    addHandbrake(mesh, type, floor);
    mesh.lathe(green, {0.0, 0.0, axis}, Vec3::UnitX(), barrelOutline(barrel, radius));
    mesh.prismAlong(grey, bellyOutline(axis, radius), about(0.0, 2.0 * std::max(barrel - 0.45 * radius, 0.1)));
    for (const double end : bothSigns) {
        mesh.prismAlong(paints::iron,
                        {{-radius * 0.6, floor},
                         {radius * 0.6, floor},
                         {radius * 0.85, axis - radius * 0.55},
                         {-radius * 0.85, axis - radius * 0.55}},
                        about(end * type.bogieCentres / 2.0, 0.9));
        addLadder(mesh, end * side, {0.6, top - 0.3});
        mesh.box(paints::iron, about(0.0, 0.5), {end * 0.8, end * side}, about(top - 0.32, 0.04));
        mesh.box(paints::iron, about(0.0, std::min(3.2, barrel)), {end * 0.42, end * 0.85}, about(top - 0.32, 0.05));
    }
    mesh.rod(green, {0.0, 0.0, top - 0.45}, {0.0, 0.0, top - 0.08}, 0.7);
    mesh.rod(grey, {0.0, 0.0, top - 0.08}, {0.0, 0.0, top}, 0.78);
    mesh.rod(grey, {1.0, 0.0, top - 0.35}, {1.0, 0.0, top - 0.08}, 0.2);
    const double rail = floor + 1.0;
    addRailing(mesh, paints::white,
               {{half - 0.04, -side + 0.15, rail}, {half - 0.04, 0.0, rail}, {half - 0.04, side - 0.15, rail}}, floor);
    return green;
}

} // namespace yardwright
