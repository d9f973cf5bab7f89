#pragma once

#include "core/base/fields.h"
#include "core/geometry/vectors.h"

namespace yardwright {

enum class UpAxis { Y, Z };

inline Vec3 directionOf(UpAxis up) {
    return up == UpAxis::Y ? Vec3::UnitY() : Vec3::UnitZ();
}

/// The octree is a plain baseline to compare with. It only makes trees of branch 8.
enum class FitMethod { Tight, Octree };

enum class FitLayout {
    Tree,      ///< By `branch` and `depth`.
    Flat,      ///< One level of `count` spheres.
    Tolerance, ///< One level of as few spheres as keep within `protrusion`.
};

/// What to fit, and so also what a tree is to cover. Lengths are in the mesh's own unit.
struct FitOptions {
    FitMethod method = FitMethod::Tight;
    FitLayout layout = FitLayout::Tree;
    int branch = 8;
    int depth = 3; ///< Levels below the root.
    int count = 64;
    double protrusion = 0.0; ///< Padding included.
    bool solid = false;      ///< Cover the inside as well as the surface.
    double padding = 0.0;    ///< Cover everything within this of the mesh too.

    /// Below the root, every sphere stays above a plane that is square to `up`. A sphere can touch the plane at one
    /// point only, so what lies less than `floorGap` above it is excused from cover.
    bool keepAboveFloor = false;
    UpAxis up = UpAxis::Y;
    double floorLevel = 0.0;
    double floorGap = 0.0; ///< 0 means 2 % of the diagonal of the mesh's box.

    int seed = 1;

    bool operator==(const FitOptions&) const = default;
};

/// The lengths have no unit here: whoever knows the mesh's converts them.
template <>
const Fields<FitOptions>& fieldsOf();

/// Checks the ranges, the size of the tree, and that the options go together.
Result<void> validate(const FitOptions& options);

} // namespace yardwright
