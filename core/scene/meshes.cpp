#include "core/scene/meshes.h"

#include "core/track/limits.h"

namespace yardwright {

constexpr std::array unitLengths{1.0, 0.01, 0.001, 0.0254, 0.3048};

double metresPer(MeshUnit unit) {
    return unitLengths.at(static_cast<std::size_t>(unit));
}

std::optional<MeshUnit> unitOfLength(double metres) {
    // Files hold the length as a float.
    const auto* found =
        std::ranges::find_if(unitLengths, [metres](double length) { return std::abs(metres / length - 1.0) < 1e-6; });
    return found == unitLengths.end() ? std::nullopt
                                      : std::optional(static_cast<MeshUnit>(found - unitLengths.begin()));
}

Eigen::AffineCompact3d MeshAsset::upright() const {
    Eigen::Matrix3d axes = Eigen::Matrix3d::Identity();
    if (up == UpAxis::Y) {
        axes << 1.0, 0.0, 0.0, 0.0, 0.0, -1.0, 0.0, 1.0, 0.0;
    }
    return Eigen::AffineCompact3d(Eigen::Matrix3d(axes * metresPer(unit)));
}

Box3 MeshAsset::uprightBounds() const {
    if (!hasTriangles()) {
        return {Vec3(-1.0, -1.0, 0.0), Vec3(1.0, 1.0, 2.0)};
    }
    return Box3(upright() * model->bounds.min()).extend(upright() * model->bounds.max());
}

void Scenery::setPose(const Pose& pose) {
    east = pose.point.x();
    north = pose.point.y();
    heading = pose.heading;
}

template <>
const Fields<Scenery>& fieldsOf() {
    static const Fields<Scenery> fields{
        {&Scenery::name, {"name", translated("Name")}},
        {&Scenery::east, {"east", translated("East"), Unit::Metres, coordinateRange, translated("Of its middle")}},
        {&Scenery::north, {"north", translated("North"), Unit::Metres, coordinateRange, translated("Of its middle")}},
        {&Scenery::level, {"level", translated("Level"), Unit::Metres, levelRange, translated("Of its lowest point")}},
        {&Scenery::heading,
         {"heading",
          translated("Heading"),
          Unit::Degrees,
          {-2.0 * pi, 2.0 * pi},
          translated("Anticlockwise from east")}},
        {&Scenery::scale,
         {"scale", translated("Scale"), Unit::None, {0.001, 1000.0}, translated("Times the mesh's own size")}},
    };
    return fields;
}

template <>
const Fields<MeshAsset>& fieldsOf() {
    static const Fields<MeshAsset> fields{
        {&MeshAsset::name, {"name", translated("Name")}},
        {&MeshAsset::unit,
         {.key = "unit",
          .label = translated("Unit"),
          .help = translated("What 1 in the file stands for"),
          .choices = {{"m", translated("Metres")},
                      {"cm", translated("Centimetres")},
                      {"mm", translated("Millimetres")},
                      {"in", translated("Inches")},
                      {"ft", translated("Feet")}}}},
        {&MeshAsset::up, {.key = "up", .label = translated("Up axis"), .choices = {{"y", "Y"}, {"z", "Z"}}}},
    };
    return fields;
}

template <>
const Fields<SphereFit>& fieldsOf() {
    static const Fields<SphereFit> fields{{&SphereFit::name, {"name", translated("Name")}}};
    return fields;
}

} // namespace yardwright
