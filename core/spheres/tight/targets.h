#pragma once

#include "core/spheres/sphere_tree.h"
#include "core/spheres/tight/kernels.h"

#include <optional>

namespace yardwright::tight {

/// The points that a level has to cover, in tiles, with the parents whose children may cover each.
class Targets {
public:
    /// `above` is the finished levels and `pinned` the level's fixed spheres, both in the unit frame. What those cover
    /// is left out.
    Targets(std::vector<Vec3> points, const SphereTree& above, const SphereLevel& pinned);

    [[nodiscard]] Samples samples() const { return {tiles_.data(), bars_.data()}; }
    [[nodiscard]] std::size_t tileCount() const { return tiles_.size(); }
    [[nodiscard]] const Sphere& boundsOf(std::size_t tile) const { return bounds_[tile]; }

    /// The last tile is filled up with copies.
    [[nodiscard]] const std::vector<Vec3>& points() const { return points_; }

    struct Admission {
        std::uint32_t parent;
        std::uint32_t bar;
    };

    /// The parents whose chain holds some point of the tile. Each point has at least one.
    [[nodiscard]] const std::vector<Admission>& admissionsOf(std::size_t tile) const { return admissions_[tile]; }

    /// Nothing if the parent's chain holds none of the tile.
    [[nodiscard]] std::optional<std::uint32_t> barOf(std::size_t tile, std::size_t parent) const;

private:
    std::vector<Vec3> points_;
    std::vector<Tile> tiles_;
    std::vector<Sphere> bounds_;
    std::vector<Lanes> bars_;
    std::vector<std::vector<Admission>> admissions_;
};

/// Orders the points so that each run of sixteen is compact, and fills the last run up.
std::vector<Tile> tiled(std::vector<Vec3>& points);

} // namespace yardwright::tight
