// A stainless-steel commuter car with four doors a side, a cab at the front and a gangway at the rear.

#include "core/drawing/solid/vehicles/running_gear.h"

namespace yardwright {
namespace {

constexpr Paint stainless = Paint::of(0xc6cacd, 150);
constexpr Paint doorSteel = Paint::of(0xa6abb0, 150);
constexpr Paint lineColour = Paint::of(0x62b33c, 90);
constexpr double floor = 1.1;

struct Shell {
    Interval x;
    double side;
    Interval wall;
    Interval windows;
    Interval band;
};

void addSides(MeshBuilder& mesh, const Shell& shell) {
    constexpr int doors = 4;
    const double doorWidth = std::min(1.3, shell.x.length() / 10.0);
    const auto skin = [&shell](int layer) { return Interval{shell.side, shell.side + 0.01 * layer}; };
    mesh.pair(lineColour, shell.x, skin(1), shell.band);
    mesh.pair(lineColour, shell.x, skin(1), {shell.wall.to - 0.14, shell.wall.to - 0.03});
    double wallFrom = shell.x.from;
    for (int door = 0; door <= doors; ++door) {
        const Interval opening = about(spread(shell.x, door + 0.5, doors), doorWidth);
        const Interval glazed = Interval{wallFrom, std::min(opening.from, shell.x.to)}.grown(-0.35);
        const int panes = glazed.length() > 0.2 ? baysIn(glazed, 1.4) : 0;
        for (int pane = 0; pane < panes; ++pane) {
            mesh.pair(paints::glass, about(spread(glazed, pane + 0.5, panes), glazed.length() / panes - 0.08), skin(1),
                      shell.windows);
        }
        wallFrom = opening.to;
        if (door == doors) {
            break;
        }
        const Interval height{floor + 0.03, shell.windows.to + 0.12};
        mesh.pair(paints::iron, opening.grown(0.03), skin(2), height.grown(0.02));
        for (const double leaf : bothSigns) {
            const Interval x = about(opening.middle() + leaf * doorWidth / 4.0, doorWidth / 2.0 - 0.03);
            mesh.pair(doorSteel, x, skin(3), height);
            mesh.pair(paints::glass, x.grown(-doorWidth / 14.0), skin(4), shell.windows.grown(-0.04));
        }
    }
}

void addEnds(MeshBuilder& mesh, const Shell& shell) {
    const double nose = shell.x.to;
    const Interval across = about(0.0, 2.0 * shell.side - 0.2);
    mesh.box(paints::white, {nose, nose + 0.06}, {-shell.side, shell.side}, shell.wall);
    mesh.box(paints::glass, {nose, nose + 0.08}, across, {shell.windows.from, shell.wall.to - 0.08});
    mesh.box(lineColour, {nose, nose + 0.08}, across, shell.band.grown(0.04));
    mesh.pair(paints::lamp, {nose, nose + 0.1}, about(shell.side * 0.62, 0.34), about(shell.band.from - 0.24, 0.16));
    mesh.pair(doorSteel, {nose - 0.3, nose + 0.04}, {0.25, shell.side - 0.2}, {0.3, shell.wall.from});

    const double rear = shell.x.from;
    mesh.box(paints::iron, {rear - 0.24, rear}, about(0.0, 1.15), {floor, shell.wall.to - 0.05});
    mesh.box(paints::glass, {rear - 0.25, rear}, about(0.0, 0.5), shell.windows);
}

} // namespace

Paint addCommuterCar(MeshBuilder& mesh, const VehicleDesign& design) {
    const VehicleType& type = design.type;
    const double top = std::max(type.height, floor + 1.5);
    const Interval wall{floor - 0.12, top - 0.42};
    const auto height = [&wall](double share) { return std::lerp(wall.from, wall.to, share); };
    const Shell shell{.x = about(0.0, type.length - 0.5),
                      .side = type.width / 2.0 - 0.04,
                      .wall = wall,
                      .windows = {height(0.44), height(0.82)},
                      .band = {height(0.29), height(0.4)}};
    addUnderframe(mesh, design, wall.from + 0.06);
    mesh.box(stainless, shell.x, {-shell.side, shell.side}, wall);
    mesh.prismAlong(Paint::of(0x8b9094), arch(shell.side, {wall.to, top - 0.12}), {shell.x.from, shell.x.to + 0.06});
    mesh.box(stainless, about(0.0, type.length / 5.0), about(0.0, shell.side * 1.2), {top - 0.25, top - 0.02});
    addSides(mesh, shell);
    addEnds(mesh, shell);
    const Interval equipment = about(0.0, std::max(type.bogieCentres - 4.0, 0.6));
    for (int i = 0; i < 4; ++i) {
        mesh.box(i % 2 == 0 ? paints::iron : Paint::of(0x6c7075),
                 about(spread(equipment, i + 0.5, 4), equipment.length() / 4.6), about(0.0, 2.0 * shell.side - 0.3),
                 {0.3, wall.from - 0.1});
    }
    for (const double fan : bothSigns) {
        const Vec3 seat{fan * type.length / 20.0, 0.0, top};
        mesh.rod(paints::iron, seat - 0.05 * Vec3::UnitZ(), seat, shell.side * 0.6);
    }
    return stainless;
}

} // namespace yardwright
