#include "core/scene/meshes.h"

namespace yardwright {

double metresPer(MeshUnit unit) {
    constexpr std::array metres{1.0, 0.01, 0.001, 0.0254, 0.3048};
    return metres.at(static_cast<std::size_t>(unit));
}

Eigen::AffineCompact3d MeshAsset::upright() const {
    Eigen::Matrix3d axes = Eigen::Matrix3d::Identity();
    if (up == UpAxis::Y) {
        axes << 1.0, 0.0, 0.0, 0.0, 0.0, -1.0, 0.0, 1.0, 0.0;
    }
    return Eigen::AffineCompact3d(Eigen::Matrix3d(axes * metresPer(unit)));
}

template <>
const Fields<MeshAsset>& fieldsOf() {
    static const Fields<MeshAsset> fields{
        {&MeshAsset::name, {"name", "Name"}},
        {&MeshAsset::unit,
         {.key = "unit",
          .label = "Unit",
          .help = "What 1 in the file stands for",
          .choices =
              {{"m", "Metres"}, {"cm", "Centimetres"}, {"mm", "Millimetres"}, {"in", "Inches"}, {"ft", "Feet"}}}},
        {&MeshAsset::up, {.key = "up", .label = "Up axis", .choices = {{"y", "Y"}, {"z", "Z"}}}},
    };
    return fields;
}

template <>
const Fields<SphereFit>& fieldsOf() {
    static const Fields<SphereFit> fields{{&SphereFit::name, {"name", "Name"}}};
    return fields;
}

} // namespace yardwright
