#pragma once

#include "core/base/result.h"
#include "core/geometry/segments.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace yardwright {

/// The corners of a closed outline, either way round. The first is not repeated at the end.
using Ring = std::vector<Vec2>;

struct Polygon {
    Ring outline;
    std::vector<Ring> holes;

    bool operator==(const Polygon&) const = default;
};

/// Polygons that do not overlap.
using Region = std::vector<Polygon>;

Polygon rectangleOf(const Box2& box);

/// The rectangle of the given width whose centre line is the segment.
Polygon stripAlong(const Segment& centre, double width);

Box2 boxOf(const Polygon& polygon);
double areaOf(const Polygon& polygon);

/// By the even-odd rule, so it also answers for a polygon that is not valid.
bool contains(const Polygon& polygon, const Vec2& point);

/// The edges of the outline and of every hole.
std::vector<Segment> edgesOf(const Polygon& polygon);

// The rest goes through GEOS. All but `faultOf` expect valid polygons.

/// Why a polygon is not valid, and where.
struct PolygonFault {
    std::string cause; ///< Such as "its outline crosses itself".
    Vec2 place;
};

std::optional<PolygonFault> faultOf(const Polygon& polygon);

/// The valid polygons that cover what a polygon with a fault encloses.
Result<Region> repaired(const Polygon& polygon);

/// What the first polygons cover and the second do not, with corners rounded to a tenth of a millimetre.
Result<Region> difference(std::span<const Polygon> kept, std::span<const Polygon> removed);

/// What both cover.
Result<Region> intersection(std::span<const Polygon> first, std::span<const Polygon> second);

/// Everything within so many metres, or with a negative distance, everything so far inside.
Result<Region> grown(std::span<const Polygon> polygons, double distance);

/// A line of two points or more, given a thickness, with square corners and flat ends.
Result<Region> thickened(std::span<const Vec2> line, double thickness);

/// A point well inside, for a label.
Vec2 pointInside(const Polygon& polygon);

/// Three corners for each triangle, anticlockwise.
Result<std::vector<Vec2>> trianglesOf(const Polygon& polygon);

/// Every polygon in well-known text, however deeply collected. They need not be valid. Other shapes are refused.
Result<std::vector<Polygon>> polygonsOfWkt(const std::string& text);

/// A POLYGON if there is one, and otherwise a MULTIPOLYGON.
std::string wktOf(std::span<const Polygon> polygons);

} // namespace yardwright
