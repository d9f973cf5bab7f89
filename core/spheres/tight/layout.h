#pragma once

#include "core/spheres/tight/kernels.h"
#include "core/spheres/tight/targets.h"

#include <stop_token>

namespace yardwright::tight {

/// What a level's spheres move among. All is in the unit frame.
struct Arena {
    const Kernels* kernels = nullptr;
    const Targets* targets = nullptr;
    Grid grid{};
    std::vector<Sphere> pinned;
    Vec3 up = Vec3::UnitZ();
    double floor = 0.0; ///< Minus infinity if there is none.
    std::stop_token stop;

    void keepAboveFloor(Sphere& sphere) const {
        sphere.centre += std::max(0.0, floor + sphere.radius - up.dot(sphere.centre)) * up;
    }
};

/// A sphere that is free to move.
struct Mover {
    Sphere sphere;
    std::size_t parent = 0;
    double burden = 1.0; ///< Its part in what is minimised over the last few steps, where 1 is the average.
    Eigen::Vector4d velocity = Eigen::Vector4d::Zero(); ///< Of centre and radius.
};

/// One try at a level.
struct Layout {
    std::vector<Mover> movers; ///< In order of parent.

    // The protrusions, were each sphere just large enough for its targets.
    double worst = 0.0;
    double mean = 0.0;

    /// A protrusion that one stray sphere cannot blow up.
    [[nodiscard]] double typical() const { return std::min(worst, 2.0 * mean); }

    /// The movers that have this parent.
    [[nodiscard]] NodeRange familyOf(std::size_t parent) const {
        const auto family = std::ranges::equal_range(movers, parent, {}, &Mover::parent);
        return {static_cast<std::size_t>(family.begin() - movers.begin()),
                static_cast<std::size_t>(family.end() - movers.begin())};
    }
};

} // namespace yardwright::tight
