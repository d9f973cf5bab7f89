#pragma once

#include "core/geometry/vectors.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace yardwright {

/// A decoded picture. Places in it are in pixels from its top left corner, with y downwards.
struct Raster {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;  ///< Row by row from the top, as 0xAARRGGBB with the alpha multiplied in.
    std::shared_ptr<const Raster> half; ///< The same at half the size, unless this one is small.

    [[nodiscard]] Vec2 size() const { return {width, height}; }

    /// The smallest of this and its halves that has at least so many pixels across.
    [[nodiscard]] const Raster& coarsestWith(double across) const;

    /// The whole pixels that cover as much of a box as lies in the picture. Empty if nothing does.
    [[nodiscard]] Eigen::AlignedBox2i covering(const Box2& box) const;
    [[nodiscard]] Raster cropped(const Eigen::AlignedBox2i& part) const;

    /// From pixels to the plane, for a picture of that size with its middle at the pose.
    [[nodiscard]] Eigen::Affine2d placedAt(const Pose& middle, const Vec2& extent) const;
};

/// Gives a picture its chain of halves.
std::shared_ptr<const Raster> withHalves(Raster raster);

} // namespace yardwright
