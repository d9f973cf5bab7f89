#include "core/cloth/cloth.h"

#include "core/spheres/sphere_tree.h"

#include <set>

namespace yardwright {
namespace {

/// Metres from the host's origin.
constexpr double furthestPoint = 1e5;

bool isNear(const Vec3& point) {
    return point.allFinite() && point.cwiseAbs().maxCoeff() <= furthestPoint;
}

Result<void> validatePins(const Cloth& cloth) {
    std::set<std::size_t> held;
    for (const ClothPin& pin : cloth.pins) {
        if (pin.column < 0 || pin.column >= cloth.columns || pin.row < 0 || pin.row >= cloth.rows) {
            return fail("a pin holds column {} of row {}, but the cloth has {} columns and {} rows, counted from 0",
                        pin.column, pin.row, cloth.columns, cloth.rows);
        }
        if (!held.insert(cloth.indexOf(pin.column, pin.row)).second) {
            return fail("two pins hold column {} of row {}", pin.column, pin.row);
        }
        if (!isNear(pin.anchor)) {
            return fail("a pin lies more than {} m from what the cloth is on", furthestPoint);
        }
    }
    return {};
}

Result<void> validateShape(const Cloth& cloth) {
    if (!cloth.shape.empty() && cloth.shape.size() != cloth.pointCount()) {
        return fail("the shape has {} points, but {} columns and {} rows make {}", cloth.shape.size(), cloth.columns,
                    cloth.rows, cloth.pointCount());
    }
    if (!std::ranges::all_of(cloth.shape, isNear)) {
        return fail("a point of the shape lies more than {} m from what the cloth is on", furthestPoint);
    }
    return {};
}

} // namespace

template <>
const Fields<Cloth>& fieldsOf() {
    constexpr Range size{0.01, 500.0};
    constexpr Range points{2.0, mostClothPoints};
    constexpr Range offset{-1000.0, 1000.0};
    constexpr Range turn{-2.0 * pi, 2.0 * pi};
    static const Fields<Cloth> fields{
        {&Cloth::name, {"name", translated("Name")}},
        {&Cloth::level,
         {"level", translated("Tree level"), Unit::None, {0.0, greatestDepth}, translated("0 is a single sphere")}},
        {&Cloth::length, {"length", translated("Length"), Unit::Metres, size}},
        {&Cloth::width, {"width", translated("Width"), Unit::Metres, size}},
        {&Cloth::columns, {"columns", translated("Points along"), Unit::None, points}},
        {&Cloth::rows, {"rows", translated("Points across"), Unit::None, points}},
        {&Cloth::along,
         {"along", translated("Shift along"), Unit::Metres, offset, translated("Of its middle, when it is let go")}},
        {&Cloth::across,
         {"across", translated("Shift across"), Unit::Metres, offset, translated("Of its middle, when it is let go")}},
        {&Cloth::heading,
         {"heading", translated("Turn"), Unit::Degrees, turn, translated("Anticlockwise, when it is let go")}},
        {&Cloth::drop,
         {"drop",
          translated("Drop"),
          Unit::Metres,
          {0.0, 100.0},
          translated("From this far above the highest thing under it")}},
        {&Cloth::integrator,
         {.key = "integrator",
          .label = translated("Integrator"),
          .help = translated("Euler's needs far more substeps for a stiff material"),
          .choices = {{"xpbd", "XPBD"}, {"euler", translated("Euler")}}}},
        {&Cloth::gravity, {"gravity", translated("Gravity"), Unit::MetresPerSecondSquared, {0.0, 100.0}}},
        {&Cloth::damping,
         {"damping",
          translated("Damping"),
          Unit::PerSecond,
          {0.0, 100.0},
          translated("The rate at which all motion dies away")}},
        {&Cloth::margin,
         {"margin",
          translated("Margin"),
          Unit::Millimetres,
          {0.0, 1.0},
          translated("The least gap to what it lies on")}},
        {&Cloth::windSpeed, {"wind_speed", translated("Wind"), Unit::MetresPerSecond, {0.0, 60.0}}},
        {&Cloth::windHeading,
         {"wind_heading", translated("Wind towards"), Unit::Degrees, turn, translated("Anticlockwise from east")}},
        {&Cloth::cordTension,
         {"cord_tension",
          translated("Cord tension"),
          Unit::Newtons,
          {0.0, 5000.0},
          translated("With which each cord is drawn in")}},
        {&Cloth::ground,
         {.key = "ground",
          .label = translated("Ground"),
          .help = translated("There is a floor under what it lies on")}},
    };
    return fields;
}

Result<void> validate(const Cloth& cloth) {
    return validateFields(cloth)
        .and_then([&] { return validateFields(cloth.fabric); })
        .and_then([&] { return validatePins(cloth); })
        .and_then([&] { return validateShape(cloth); });
}

std::vector<Vec3> flatShape(const Cloth& cloth, double level) {
    const Pose middle{{cloth.along, cloth.across}, cloth.heading};
    const Vec2 cell = cloth.cell();
    std::vector<Vec3> shape;
    shape.reserve(cloth.pointCount());
    for (int row = 0; row < cloth.rows; ++row) {
        for (int column = 0; column < cloth.columns; ++column) {
            const Vec2 point = middle.ahead(column * cell.x() - cloth.length / 2.0, row * cell.y() - cloth.width / 2.0);
            shape.emplace_back(point.x(), point.y(), level);
        }
    }
    return shape;
}

} // namespace yardwright
