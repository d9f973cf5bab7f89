#pragma once

#include "core/scene/scene.h"

namespace yardwright::sheet {

inline constexpr std::size_t mostSheets = 200;

/// How a plan is cut into sheets. Its own axes are the world's, turned so that x runs along the sheets.
struct Tiling {
    double heading = 0.0;    ///< Of its x axis.
    std::vector<Box2> tiles; ///< In its own axes, from left to right and then downwards. None if too many are needed.

    [[nodiscard]] Eigen::Affine2d fromWorld() const { return Eigen::Affine2d(Eigen::Rotation2Dd(-heading)); }
};

/// What a plan must show: a line for each track, and then those of its scenery, dimensions and call-outs.
using Subject = std::vector<std::vector<Vec2>>;

/// `margin` is the room, in metres, that the words of a call-out may take round their middle.
Subject subjectOf(const Scene& scene, double margin);

/// The headings worth trying for the sheets' long side, best first. North is never downwards.
std::vector<double> headingsFor(const Subject& subject);

/// With the heading that needs the fewest tiles of the size.
Tiling tilingOf(const Subject& subject, const std::vector<double>& headings, const Vec2& size);

} // namespace yardwright::sheet
