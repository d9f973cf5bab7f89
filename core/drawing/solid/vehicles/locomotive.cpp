// A diesel-hydraulic shunter after the JNR DE10: the engine under a long bonnet at the front, and the cab off centre.

#include "core/drawing/solid/vehicles/running_gear.h"

namespace yardwright {
namespace {

constexpr Paint vermilion = Paint::of(0xd6452a, 90);
constexpr Paint louvre = Paint::of(0x93301e);
constexpr Paint grey = Paint::of(0x7b8084, 60);
constexpr double deck = 1.36;

struct Shape {
    double half; ///< Of the frame's length.
    double side; ///< Half the width.
    double bonnetSide;
    Interval cab;
    Interval band; ///< The heights of the white line.
    double bonnetTop;
    double top;
};

/// From the cab to the nose, which lies at the given end.
void addBonnet(MeshBuilder& mesh, const Shape& shape, double end) {
    const double nose = end * (shape.half - 0.75);
    const Interval x = Interval::between(end > 0.0 ? shape.cab.to : shape.cab.from, nose);
    const double side = shape.bonnetSide;
    const double eaves = shape.bonnetTop - 0.16;
    mesh.box(vermilion, x, {-side, side}, {deck, shape.band.from});
    mesh.box(paints::white, x, {-side, side}, shape.band);
    mesh.box(grey, x, {-side, side}, {shape.band.to, eaves});
    mesh.prismAlong(grey, arch(side, {eaves, shape.bonnetTop}), x);

    const Interval panels{deck + 0.18, shape.band.from - 0.12};
    const int doors = baysIn(x, 0.85);
    for (int door = 0; door < doors; ++door) {
        const Interval leaf = about(spread(x, door + 0.5, doors), x.length() / doors - 0.16);
        const bool radiator = end > 0.0 && door >= doors - 3;
        mesh.pair(radiator ? louvre : vermilion, leaf, {side, side + 0.02}, panels);
        for (int slat = 0; slat < (radiator ? 8 : 3); ++slat) {
            mesh.pair(radiator ? vermilion : louvre, leaf.grown(radiator ? 0.0 : -0.1), {side, side + 0.035},
                      about(spread(panels, 7.5 - slat, 8), 0.04));
        }
    }
    mesh.box(louvre, {nose, nose + end * 0.02}, about(0.0, side), panels);
    mesh.box(paints::white, {nose, nose + end * 0.035}, about(0.0, 0.6), about(panels.to - 0.2, 0.16));
    for (const double lamp : bothSigns) {
        const Vec3 seat{nose, lamp * side * 0.5, (shape.band.to + eaves) / 2.0 + 0.03};
        mesh.rod(paints::lamp, seat, seat + end * 0.07 * Vec3::UnitX(), 0.22);
    }
    if (end > 0.0) {
        const Vec3 fan{nose - 1.25, 0.0, shape.bonnetTop};
        mesh.rod(grey, fan - 0.12 * Vec3::UnitZ(), fan + 0.05 * Vec3::UnitZ(), side * 1.5);
        mesh.rod(paints::underframe, fan, fan + 0.07 * Vec3::UnitZ(), side * 1.3);
    }
}

void addCab(MeshBuilder& mesh, const Shape& shape) {
    const double side = shape.side - 0.05;
    const double eaves = shape.top - 0.42;
    const Interval& x = shape.cab;
    mesh.box(vermilion, x, {-side, side}, {deck, shape.band.from});
    mesh.box(paints::white, x, {-side, side}, shape.band);
    mesh.box(vermilion, x, {-side, side}, {shape.band.to, eaves});
    mesh.prismAlong(grey, arch(side + 0.03, {eaves, shape.top - 0.08}), x.grown(0.1));

    const Interval windows{shape.band.to + 0.12, eaves - 0.12};
    for (int window = 0; window < 2; ++window) {
        mesh.pair(paints::glass, about(spread(x.grown(-0.2), window + 0.5, 2), x.length() / 2.0 - 0.3),
                  {side, side + 0.015}, windows);
    }
    mesh.pair(paints::glass, x.grown(0.015), {shape.bonnetSide + 0.06, side - 0.1}, windows);
    mesh.pair(paints::glass, x.grown(0.015), {0.3, shape.bonnetSide - 0.04}, {shape.bonnetTop + 0.04, windows.to});
    mesh.pair(paints::white, about(x.middle(), 0.9), {side, side + 0.015}, about(shape.band.from - 0.4, 0.17));

    mesh.box(grey, {x.to, x.to + 0.45}, about(0.0, 0.5), {shape.bonnetTop - 0.1, shape.top - 0.03});
    mesh.box(paints::underframe, {x.to + 0.12, x.to + 0.39}, about(0.0, 0.38), {shape.top - 0.03, shape.top});
}

/// The platform at one end, with its buffer beam, steps and railings.
void addEnd(MeshBuilder& mesh, const Shape& shape, double end) {
    const double x = end * shape.half;
    const double side = shape.side - 0.06;
    mesh.box(vermilion, {x - end * 0.12, x + end * 0.01}, {-side, side}, {0.72, deck - 0.04});
    constexpr int stripes = 9;
    for (int i = 0; i < stripes; ++i) {
        mesh.box(i % 2 == 0 ? paints::warningYellow : paints::underframe, {x - end * 0.08, x + end * 0.03},
                 {spread({-side, side}, i, stripes), spread({-side, side}, i + 1, stripes)}, {0.25, 0.72});
    }
    for (const double height : {0.4, 0.72, 1.02}) {
        mesh.pair(paints::warningYellow, {x - end * 0.7, x - end * 0.12}, {side - 0.3, side}, about(height, 0.04));
    }
    mesh.pair(paints::underframe, about(x - end * 0.72, 0.04), {side - 0.3, side}, {0.38, deck - 0.2});
    const double rail = deck + 0.95;
    const Interval walkway = Interval::between(end > 0.0 ? shape.cab.to + 0.1 : shape.cab.from - 0.1, x - end * 0.8);
    const int bays = baysIn(walkway, 1.4);
    for (const double hand : bothSigns) {
        addRailing(mesh, paints::white, {{x - end * 0.05, hand * side, rail}, {x - end * 0.05, hand * 0.3, rail}},
                   deck);
        std::vector<Vec3> tops;
        for (int post = 0; post <= bays; ++post) {
            tops.emplace_back(spread(walkway, post, bays), hand * side, rail - 0.1);
        }
        addRailing(mesh, paints::white, tops, deck);
        const Vec3 lamp{x, hand * (side - 0.3), deck - 0.25};
        mesh.rod(paints::signalRed, lamp, lamp + end * 0.06 * Vec3::UnitX(), 0.16);
    }
}

} // namespace

Paint addLocomotive(MeshBuilder& mesh, const VehicleDesign& design) {
    const VehicleType& type = design.type;
    const double half = halfFrameLength(type);
    const double top = std::max(type.height, deck + 1.6);
    const auto height = [top](double share) { return std::lerp(deck, top, share); };
    const Shape shape{.half = half,
                      .side = type.width / 2.0,
                      .bonnetSide = type.width * 0.3,
                      .cab = {-0.43 * half, -0.06 * half},
                      .band = about(height(0.47), 0.16),
                      .bonnetTop = height(0.68),
                      .top = top};
    mesh.box(grey, {-half, half}, about(0.0, type.width), {deck - 0.2, deck});
    mesh.pair(paints::white, {-half, half}, {shape.side - 0.02, shape.side + 0.008}, {deck - 0.06, deck + 0.008});
    mesh.box(paints::underframe, {-half + 0.2, half - 0.2}, about(0.0, type.width * 0.4), {0.75, deck - 0.2});
    mesh.box(paints::iron, about(-0.35, type.bogieCentres * 0.38), about(0.0, type.width - 0.3), {0.35, deck - 0.2});
    addCab(mesh, shape);
    for (const double end : bothSigns) {
        addBonnet(mesh, shape, end);
        addEnd(mesh, shape, end);
    }
    return vermilion;
}

} // namespace yardwright
