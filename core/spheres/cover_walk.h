#pragma once

#include "core/base/progress.h"
#include "core/spheres/duty.h"
#include "core/spheres/sphere_tree.h"

#include <algorithm>
#include <span>

namespace yardwright {

/// A part of the surface or of the inside that no single chain of spheres holds.
struct OpenPiece {
    std::span<const Vec3> corners; ///< Three or four round a part of a face, or a box's eight from least to greatest.
    double size = 0.0;             ///< Its longest extent.
    bool finest = false;           ///< It will not be cut further.
    std::span<const std::uint32_t> nearby; ///< The spheres of the level whose chains come within the walk's reach.

    [[nodiscard]] bool isBox() const { return corners.size() == 8; }
    [[nodiscard]] Vec3 middle() const;

    /// Calls `visit` with the points that stand for it. Each point of a box costs a winding number, so that has one.
    template <typename Visit>
    void forEachSpot(const Visit& visit) const {
        if (isBox()) {
            visit(middle());
        } else {
            std::ranges::for_each(corners, visit);
        }
    }
};

/// Cuts what a level must cover into ever smaller pieces, passing over each that lies in one chain. Spheres are convex,
/// so a piece whose corners they hold is held whole. The cuts do not depend on the spheres, which is why growing a
/// sphere can never undo a proof.
class CoverWalk {
public:
    /// The work is done in so many parts, in parallel. Each part meets its pieces in a fixed order.
    static constexpr std::size_t parts = 128;

    /// Gets the part and a piece, and says whether to cut that further.
    using Visitor = std::function<bool(std::size_t, const OpenPiece&)>;

    struct Options {
        double inset = 0.0;           ///< Taken off the radii of the level itself.
        double reach = 0.0;           ///< Chains that pass a piece within this count as nearby.
        bool strictAncestors = false; ///< For `gapAt`, missing an ancestor narrowly is as bad as missing it by far.
    };

    CoverWalk(const Duty& duty, const SphereTree& tree, std::size_t level, const Options& options);

    /// False if it was stopped.
    bool run(const Visitor& visit, const std::stop_token& stop) const;

    /// The sphere of the level, or its ancestor so many steps up, without padding and inset.
    [[nodiscard]] const Sphere& link(std::size_t sphere, std::size_t steps) const {
        return links_[sphere * length_ + steps];
    }

    /// How far the point is from being inside all of the best of these chains; negative if it is.
    [[nodiscard]] double gapAt(const Vec3& point, std::span<const std::uint32_t> chains) const;

    [[nodiscard]] std::span<const std::uint32_t> everyChain() const { return every_; }

    /// Whether this point of the piece has to be covered. A box also has points outside the solid.
    [[nodiscard]] bool demands(const OpenPiece& piece, const Vec3& point) const;

private:
    class Walker;

    Duty duty_;
    Options options_;
    std::size_t length_;
    std::vector<Sphere> links_;
    std::vector<std::uint32_t> every_;
};

} // namespace yardwright
