#pragma once

#include "core/drawing/solid/draw_list.h"

namespace yardwright {

namespace paints {

inline constexpr Paint deepSphere = Paint::of(0x1f9e96);
inline constexpr Paint paleSphere = Paint::of(0x9be3a8);
inline constexpr Paint pinned = Paint::of(0xf2b430);
inline constexpr Paint gap = Paint::of(0xff1f5a); ///< Far from every colour of the heat map.
inline constexpr Paint plainMesh = Paint::of(0xd2d4d8);

} // namespace paints

/// From dark violet at 0 through green to yellow at 1, after the viridis scale of van der Walt and Smith. Its
/// lightness rises steadily, so it reads the same with any colour blindness.
inline Rgba heatColour(double share) {
    constexpr std::array stops{Paint::of(0x440154), Paint::of(0x414487), Paint::of(0x2a788e),
                               Paint::of(0x22a884), Paint::of(0x7ad151), Paint::of(0xfde725)};
    const double along = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    const auto between = static_cast<float>(along - static_cast<double>(below));
    return (1.0F - between) * stops.at(below).rgba() + between * stops.at(below + 1).rgba();
}

} // namespace yardwright
