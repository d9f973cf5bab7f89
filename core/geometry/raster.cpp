#include "core/geometry/raster.h"

#include <algorithm>
#include <array>

namespace yardwright {
namespace {

std::uint32_t meanOf(const std::array<std::uint32_t, 4>& pixels) {
    // Two channels at a time, each with room for the sum.
    constexpr std::uint32_t mask = 0x00FF00FF;
    std::uint32_t low = 0x00020002;
    std::uint32_t high = low;
    for (const std::uint32_t pixel : pixels) {
        low += pixel & mask;
        high += (pixel >> 8U) & mask;
    }
    return ((low >> 2U) & mask) | (((high >> 2U) & mask) << 8U);
}

const std::uint32_t* rowOf(const Raster& raster, int row) {
    return raster.pixels.data() + std::ptrdiff_t{std::min(row, raster.height - 1)} * raster.width;
}

Raster halved(const Raster& whole) {
    Raster half{(whole.width + 1) / 2, (whole.height + 1) / 2};
    half.pixels.reserve(static_cast<std::size_t>(half.size().prod()));
    for (int row = 0; row < whole.height; row += 2) {
        const std::uint32_t* upper = rowOf(whole, row);
        const std::uint32_t* lower = rowOf(whole, row + 1);
        for (int left = 0; left < whole.width; left += 2) {
            const int right = std::min(left + 1, whole.width - 1);
            half.pixels.push_back(meanOf({upper[left], upper[right], lower[left], lower[right]}));
        }
    }
    return half;
}

} // namespace

const Raster& Raster::coarsestWith(double across) const {
    return half && half->width >= across ? half->coarsestWith(across) : *this;
}

Eigen::AlignedBox2i Raster::covering(const Box2& box) const {
    const Box2 part = box.intersection(Box2(Vec2::Zero(), size()));
    if ((part.sizes().array() <= 0.0).any()) {
        return {};
    }
    return {part.min().array().floor().cast<int>().matrix(), part.max().array().ceil().cast<int>().matrix()};
}

Raster Raster::cropped(const Eigen::AlignedBox2i& part) const {
    Raster result{part.sizes().x(), part.sizes().y()};
    for (int row = part.min().y(); row < part.max().y(); ++row) {
        result.pixels.insert(result.pixels.end(), rowOf(*this, row) + part.min().x(),
                             rowOf(*this, row) + part.max().x());
    }
    return result;
}

Eigen::Affine2d Raster::placedAt(const Pose& middle, const Vec2& extent) const {
    return Eigen::Translation2d(middle.ahead(-extent.x() / 2.0, extent.y() / 2.0)) *
           Eigen::Rotation2Dd(middle.heading) * Eigen::Scaling(extent.x() / width, -extent.y() / height);
}

std::shared_ptr<const Raster> withHalves(Raster raster) {
    constexpr int small = 128;
    if (std::max(raster.width, raster.height) > small) {
        raster.half = withHalves(halved(raster));
    }
    return std::make_shared<const Raster>(std::move(raster));
}

} // namespace yardwright
