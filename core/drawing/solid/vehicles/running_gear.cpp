#include "core/drawing/solid/vehicles/running_gear.h"

#include "core/drawing/solid/permanent_way.h"

namespace yardwright {
namespace {

// In metres.
constexpr double wheelRadius = 0.43;
constexpr double couplerHeight = 0.88;

/// From the centre line to the axle boxes.
double journalOffset(double gauge) {
    return gauge / 2.0 + 0.24;
}

void addWheelset(MeshBuilder& mesh, double x, double gauge) {
    constexpr Paint wheel = Paint::of(0x4b3d35);
    const double journal = journalOffset(gauge);
    mesh.rod(wheel, {x, -journal, wheelRadius}, {x, journal, wheelRadius}, 0.14);
    for (const double side : bothSigns) {
        const Vec3 back{x, side * (gauge / 2.0 - 0.035), wheelRadius};
        const Vec3 outward = side * Vec3::UnitY();
        const double flange = wheelRadius + 0.028;
        mesh.lathe(wheel, back, outward, {{0.0, 0.0}, {0.0, flange}, {0.03, wheelRadius}});
        mesh.lathe(Paint::of(0x8c8f94, 160), back, outward,
                   {{0.03, wheelRadius}, {0.135, wheelRadius}, {0.135, wheelRadius - 0.05}});
        mesh.lathe(wheel, back, outward, {{0.135, wheelRadius - 0.05}, {0.09, wheelRadius - 0.09}, {0.15, 0.0}});
    }
    mesh.pair(paints::iron, about(x, 0.26), {journal - 0.08, journal + 0.12}, about(wheelRadius, 0.26));
}

void addAxleGuards(MeshBuilder& mesh, double x, double gauge, double sill) {
    for (const double side : bothSigns) {
        const double y = side * journalOffset(gauge);
        mesh.prismAcross(paints::underframe, {{x - 0.2, 0.25}, {x + 0.2, 0.25}, {x + 0.45, sill}, {x - 0.45, sill}},
                         about(y - side * 0.05, 0.03));
        mesh.prismAcross(paints::iron, {{x - 0.62, 0.72}, {x - 0.15, 0.56}, {x + 0.15, 0.56}, {x + 0.62, 0.72}},
                         about(y + side * 0.03, 0.1));
        for (const double end : bothSigns) {
            mesh.box(paints::underframe, about(x + end * 0.6, 0.07), about(y, 0.14), {0.68, sill});
        }
    }
}

} // namespace

std::array<int, 2> axlesPerBogie(const VehicleType& type) {
    return {type.axles - type.axles / 2, type.axles / 2};
}

void addBogie(MeshBuilder& mesh, int axles, double gauge) {
    const double half = (axles - 1) * (axles > 2 ? 1.55 : 1.85) / 2.0;
    const double journal = journalOffset(gauge);
    for (int axle = 0; axle < axles; ++axle) {
        addWheelset(mesh, axles > 1 ? spread({-half, half}, axle, axles - 1) : 0.0, gauge);
    }
    for (int bay = 0; bay + 1 < axles; ++bay) {
        const double x = spread({-half, half}, bay + 0.5, axles - 1);
        const double reach = half / (axles - 1);
        mesh.box(paints::underframe, about(x, 0.4), about(0.0, 2.0 * journal), {0.45, 0.78});
        for (const double side : bothSigns) {
            mesh.prismAcross(paints::underframe,
                             {{x - reach, 0.56}, {x - 0.35, 0.22}, {x + 0.35, 0.22}, {x + reach, 0.56}},
                             about(side * journal, 0.1));
            for (const double spring : bothSigns) {
                const Vec3 seat{x + spring * 0.12, side * (journal + 0.06), 0.28};
                mesh.rod(paints::iron, seat, seat + 0.29 * Vec3::UnitZ(), 0.14);
            }
        }
    }
    if (axles > 1) {
        mesh.pair(paints::underframe, {-half - 0.25, half + 0.25}, about(journal, 0.18), {0.56, 0.72});
    }
}

void addCouplers(MeshBuilder& mesh, const VehicleType& type) {
    for (const double end : bothSigns) {
        const double face = end * type.length / 2.0;
        mesh.box(paints::underframe, {face - end * 0.9, face - end * 0.2}, about(0.0, 0.16),
                 about(couplerHeight, 0.16));
        mesh.box(paints::iron, {face - end * 0.22, face}, about(0.0, 0.32), about(couplerHeight, 0.28));
        const Vec3 sag{face - end * 0.02, 0.0, 0.45};
        mesh.rod(paints::underframe, {face - end * 0.45, end * 0.35, couplerHeight}, sag, 0.04);
    }
}

void addBuffers(MeshBuilder& mesh, const VehicleType& type) {
    const double reach = type.length / 2.0 - halfFrameLength(type);
    const double offset = std::min(0.875, type.width / 2.0 - 0.25);
    for (const double end : bothSigns) {
        for (const double side : bothSigns) {
            mesh.lathe(paints::iron, {end * halfFrameLength(type), side * offset, 1.0}, end * Vec3::UnitX(),
                       {{0.0, 0.11}, {reach - 0.07, 0.09}, {reach - 0.07, 0.22}, {reach - 0.02, 0.22}, {reach, 0.0}});
        }
    }
}

void addUnderframe(MeshBuilder& mesh, const VehicleDesign& design, double floor) {
    const VehicleType& type = design.type;
    const double half = halfFrameLength(type);
    const double sill = floor - 0.2;
    mesh.box(paints::underframe, {-half, half}, about(0.0, type.width - 0.3), {sill, floor});
    mesh.box(paints::underframe, {-half + 0.02, half - 0.02}, about(0.0, 0.5), {0.74, sill});
    mesh.rod(paints::iron, {-0.9, 0.55, sill - 0.22}, {0.1, 0.55, sill - 0.22}, 0.38);
    mesh.rod(paints::iron, {0.0, -0.55, sill - 0.18}, {0.7, -0.55, sill - 0.18}, 0.3);
    const std::array<int, 2> axles = axlesPerBogie(type);
    for (std::size_t bogie = 0; bogie < axles.size(); ++bogie) {
        if (axles[bogie] == 1) {
            addAxleGuards(mesh, (bogie == 0 ? 0.5 : -0.5) * type.bogieCentres, design.gauge, sill);
        }
    }
}

void addHandbrake(MeshBuilder& mesh, const VehicleType& type, double floor) {
    const double x = halfFrameLength(type) - 0.5;
    for (const double side : bothSigns) {
        const double y = side * (type.width / 2.0 - 0.1);
        mesh.lathe(paints::white, {x - 0.6, y - side * 0.03, floor - 0.28}, side * Vec3::UnitY(),
                   {{0.0, 0.13}, {0.0, 0.19}, {0.04, 0.19}, {0.04, 0.13}, {0.0, 0.13}});
        mesh.box(paints::white, about(x - 0.6, 0.03), about(y - side * 0.01, 0.02), about(floor - 0.28, 0.3));
        mesh.box(paints::white, about(x, 0.5), about(y, 0.18), {0.42, 0.46});
        for (const double edge : bothSigns) {
            mesh.box(paints::white, about(x + edge * 0.23, 0.04), about(y, 0.03), {0.46, floor - 0.05});
        }
    }
}

void addRailing(MeshBuilder& mesh, Paint paint, const std::vector<Vec3>& tops, double floor) {
    constexpr double tube = 0.045;
    for (std::size_t i = 0; i < tops.size(); ++i) {
        mesh.rod(paint, {tops[i].x(), tops[i].y(), floor}, tops[i], tube);
        if (i > 0) {
            mesh.rod(paint, tops[i - 1], tops[i], tube);
        }
    }
}

} // namespace yardwright
