// A pallet van after the JNR WAMU 80000, whose whole side is sliding doors.

#include "core/drawing/solid/vehicles/running_gear.h"

namespace yardwright {

Paint addVan(MeshBuilder& mesh, const VehicleDesign& design) {
    constexpr Paint brown = Paint::of(0x94502f);
    constexpr Paint darkBrown = Paint::of(0x6e3a23);
    constexpr double floor = 1.08;
    const VehicleType& type = design.type;
    const Interval x = about(0.0, 2.0 * halfFrameLength(type));
    const double side = type.width / 2.0 - 0.06;
    const double top = std::max(type.height, floor + 1.0);
    const Interval wall{floor, top - 0.36};

    addUnderframe(mesh, design, floor);
    addHandbrake(mesh, type, floor);
    mesh.box(brown, x, {-side, side}, wall);
    mesh.prismAlong(Paint::of(0x7d5a48), arch(side + 0.04, {wall.to, top}), x.grown(0.05));

    const int doors = baysIn(x, 2.2);
    for (int door = 0; door <= doors; ++door) {
        mesh.pair(darkBrown, about(spread(x.grown(-0.05), door, doors), 0.1), {side, side + 0.05}, wall);
    }
    for (int door = 0; door < doors; ++door) {
        const Interval leaf = about(spread(x, door + 0.5, doors), x.length() / doors - 0.45);
        for (int rib = 1; rib < 6; ++rib) {
            mesh.pair(brown, leaf, {side, side + 0.03}, about(spread(wall, rib, 6), 0.11));
        }
    }
    for (const double level : {wall.from + 0.04, wall.to - 0.05}) {
        mesh.pair(darkBrown, x, {side, side + 0.06}, about(level, 0.09));
    }
    for (const double post : {-0.6, 0.0, 0.6}) {
        mesh.box(darkBrown, x.grown(0.07), about(post * side, 0.1), {wall.from, wall.to - 0.01});
    }
    mesh.pair(paints::white, about(x.to - 1.1, 0.8), {side, side + 0.012}, about(spread(wall, 1.5, 6), 0.17));
    return brown;
}

} // namespace yardwright
