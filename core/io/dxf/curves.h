#pragma once

#include "core/geometry/vectors.h"
#include "core/io/dxf/groups.h"

#include <optional>

namespace yardwright::dxf {

/// False for an entity that is drawn in an upright or a sloping plane.
bool liesFlat(const Record& entity);

/// From the plane of a flat entity such as an arc or a block reference to the plan. Mirroring often turns one over.
Eigen::Affine2d planeOf(const Record& entity);

/// The points along an entity in plan; a closed one ends where it starts. Nothing for a kind that is no line, or that
/// cannot be followed. A POLYLINE comes with its VERTEX records. Chords stray from arcs by at most the tolerance.
std::optional<std::vector<Vec2>> pointsAlong(std::span<const Record> records, double tolerance);

} // namespace yardwright::dxf
