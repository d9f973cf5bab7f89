#pragma once

#include "core/geometry/vectors.h"

#include <vector>

namespace yardwright::sheet {

/// The parts of a line that lie in the box.
std::vector<std::vector<Vec2>> linesWithin(const std::vector<Vec2>& line, const Box2& box);

/// The part of an area that lies in the box. Where it falls apart, the parts are joined along the box's edge.
std::vector<Vec2> areaWithin(std::vector<Vec2> outline, const Box2& box);

/// Points of a line, its own among them, that are at most so far apart.
std::vector<Vec2> pointsAlong(const std::vector<Vec2>& line, double step);

} // namespace yardwright::sheet
