#pragma once

#include "core/base/random.h"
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
};

/// A sphere that is free to move.
struct Mover {
    Sphere sphere;
    std::size_t parent = 0;
    double burden = 0.0; ///< Its share of what is minimised, averaged over the last steps.
    Eigen::Vector4d velocity = Eigen::Vector4d::Zero(); ///< Of centre and radius.
};

/// One try at a level.
struct Layout {
    std::vector<Mover> movers; ///< In order of parent.

    // The protrusions, were all grown just enough to cover the targets.
    double worst = 0.0;
    double mean = 0.0;

    [[nodiscard]] double score() const { return worst + 1.5 * mean; }
};

/// Softness is the width over which gaps and protrusions near the worst still count, as a share of the protrusion.
struct Schedule {
    int steps = 0;
    double firstSoftness = 0.0;
    double lastSoftness = 0.0;
};

/// Moves and resizes all spheres at once. Points that are barely covered pull each outwards, and the parts that stick
/// out push it in; a step is Newton's towards the balance of the two.
void relax(const Arena& arena, Layout& layout, const Schedule& schedule, Random& random);

/// Gives each sphere the least radius with which the targets stay covered.
void tighten(const Arena& arena, Layout& layout);

/// Lifts the sphere, if need be, onto the floor.
void keepAboveFloor(const Arena& arena, Sphere& sphere);

} // namespace yardwright::tight
