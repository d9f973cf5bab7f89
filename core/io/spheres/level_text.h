#pragma once

#include "core/spheres/sphere_tree.h"

namespace yardwright {

/// The fewest digits that read back exactly, with a point and no exponent: YAML 1.1 takes "1e-05" for text.
std::string decimalOf(double number);
std::string decimalsOf(const Vec3& point, std::string_view between = " ");

// One level of spheres for robots, in metres. These refuse a link's name that is empty or not one line of UTF-8.

std::string curoboText(const SphereLevel& spheres, const std::string& link);
std::string urdfText(const SphereLevel& spheres, const std::string& link);
std::string mjcfText(const SphereLevel& spheres, const std::string& link);

/// Each sphere as an object of triangles, for looking at.
std::string objText(const SphereLevel& spheres);

} // namespace yardwright
