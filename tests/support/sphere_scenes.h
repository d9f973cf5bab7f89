#pragma once

#include "core/drawing/spheres/sphere_scene.h"

namespace yardwright {

/// A closed box of one material, with neither normals nor texture coordinates. Each side has so many squares each way.
Model boxModel(const Box3& box, const Eigen::Vector3f& colour = {0.8F, 0.1F, 0.1F}, int squares = 1);

/// The text of an OBJ file of the shape.
std::string objOf(const TriangleMesh& shape);

/// The model in metres with z up, under a root and one level of these spheres, which is on show.
SphereScene sphereSceneOf(Model model, const std::vector<Sphere>& spheres);

/// A bar from -2 to 2 along x and 1 thick, covered by four spheres of radius 0.9 in a row.
SphereScene barScene(const Vec3& middle = Vec3::Zero(), double scale = 1.0);

} // namespace yardwright
