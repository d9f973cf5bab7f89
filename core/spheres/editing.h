#pragma once

#include "core/spheres/sphere_tree.h"

#include <functional>

namespace yardwright {

/// Some spheres of one level.
struct SphereGroup {
    std::size_t level = 0;
    std::vector<std::size_t> indices;

    bool operator==(const SphereGroup&) const = default;
};

/// A tree after an edit, and where in it the spheres are that the edit changed or made.
struct EditedTree {
    SphereTree tree;
    SphereGroup spheres;
};

/// What people call a sphere: "2.14" for the fourteenth of level 2, or "Root".
std::string numberOf(const NodeAddress& node);

// Edits by hand. Each takes a valid tree and spheres that it has, and gives a valid tree or says why not. None looks at
// the mesh, so any may open a gap.

/// Their descendants stay where they are.
Result<EditedTree> moveSpheres(SphereTree tree, const SphereGroup& group, const Vec3& offset);

/// Gives each the sphere that `change` makes of it.
Result<EditedTree> reshapeSpheres(SphereTree tree, const SphereGroup& group,
                                  const std::function<Sphere(const Sphere&)>& change);

Result<EditedTree> resizeSpheres(SphereTree tree, const SphereGroup& group, double radius);
Result<EditedTree> pinSpheres(SphereTree tree, const SphereGroup& group, bool pinned);

/// Its parent is the sphere whose chain holds the new centre most deeply.
Result<EditedTree> addSphere(const SphereTree& tree, std::size_t level, const Sphere& sphere);

/// Their descendants go too, and so do levels that are left empty. The root cannot go.
Result<EditedTree> deleteSpheres(const SphereTree& tree, const SphereGroup& group);

/// Adds copies at an offset, without descendants or pins.
Result<EditedTree> duplicateSpheres(const SphereTree& tree, const SphereGroup& group, const Vec3& offset);

/// Adds their mirror images, with descendants and pins, in the plane where the coordinate `axis` is `middle`. An image
/// that the level has already is left out, and it fails if all are.
Result<EditedTree> mirrorSpheres(const SphereTree& tree, const SphereGroup& group, int axis, double middle);

} // namespace yardwright
