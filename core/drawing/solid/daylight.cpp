#include "core/drawing/solid/daylight.h"

namespace yardwright {

Daylight daylightFor(const OrbitCamera& camera) {
    constexpr double grainPeriod = 4096.0;
    const Vec3 eye = camera.eye().unaryExpr([](double at) { return at - grainPeriod * std::floor(at / grainPeriod); });
    const Vec3 towardsSun = Vec3{0.3, -0.62, 0.72}.normalized();
    const Vec3 across = Vec3::UnitZ().cross(towardsSun).normalized();
    Eigen::Matrix3d sunAxes;
    sunAxes << across.transpose(), towardsSun.cross(across).transpose(), -towardsSun.transpose();

    // The map's size changes in steps and it moves by whole texels, so that shadows keep still while the camera moves.
    const double wanted = std::clamp(1.5 * camera.focusDistance(), 32.0, 512.0);
    const double radius = std::exp2(std::round(2.0 * std::log2(wanted)) / 2.0);
    const double texel = 2.0 * radius / shadowMapTexels;
    const Vec3 centre = sunAxes * (eye + 0.7 * radius * camera.axes().row(2).transpose());
    const Vec3 snapped = texel * (centre / texel).array().round();

    Eigen::Affine3d toMap = Eigen::Affine3d::Identity();
    toMap.scale(Vec3{1.0, 1.0, 0.5} / radius).translate(sunAxes * eye - snapped).rotate(sunAxes);
    return {towardsSun, toMap.matrix(), texel, std::max(3500.0, 14.0 * camera.focusDistance()), eye.head<2>()};
}

} // namespace yardwright
