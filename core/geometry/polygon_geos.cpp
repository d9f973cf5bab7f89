// The functions of polygon.h that GEOS does.
#include "core/geometry/polygon.h"

#include <fmt/ranges.h>

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <array>
#include <memory>

namespace yardwright {
namespace {

/// Metres. Overlays round to this, which closes the slivers between shapes that were meant to touch.
constexpr double gridSize = 1e-4;

struct Destroy {
    GEOSContextHandle_t context;
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context, geometry); }
};

/// Null where GEOS has failed.
using Shape = std::unique_ptr<GEOSGeometry, Destroy>;

/// A GEOS context, and the way in and out of its geometries.
class Geos {
public:
    Geos() : context_(GEOS_init_r()) {
        GEOSContext_setErrorMessageHandler_r(
            context_, [](const char* message, void* error) { *static_cast<std::string*>(error) = message; }, &error_);
    }
    Geos(const Geos&) = delete;
    Geos& operator=(const Geos&) = delete;
    ~Geos() { GEOS_finish_r(context_); }

    /// Calls a function of the C API.
    template <typename Function, typename... Arguments>
    auto operator()(Function function, Arguments... arguments) const {
        return function(context_, arguments...);
    }

    /// The same for one that makes a geometry.
    template <typename Function, typename... Arguments>
    Shape make(Function function, Arguments... arguments) const {
        return Shape(function(context_, arguments...), Destroy{context_});
    }

    [[nodiscard]] const std::string& error() const { return error_; }

    [[nodiscard]] GEOSCoordSequence* sequenceOf(std::span<const Vec2> points) const {
        return GEOSCoordSeq_copyFromBuffer_r(context_, points.front().data(), static_cast<unsigned>(points.size()), 0,
                                             0);
    }

    /// Each ring must have three corners.
    [[nodiscard]] Shape shapeOf(const Polygon& polygon) const {
        std::vector<GEOSGeometry*> holes;
        holes.reserve(polygon.holes.size());
        for (const Ring& hole : polygon.holes) {
            holes.push_back(closed(hole));
        }
        return make(GEOSGeom_createPolygon_r, closed(polygon.outline), holes.data(),
                    static_cast<unsigned>(holes.size()));
    }

    [[nodiscard]] Shape unionOf(std::span<const Polygon> polygons) const {
        std::vector<GEOSGeometry*> parts;
        parts.reserve(polygons.size());
        for (const Polygon& polygon : polygons) {
            parts.push_back(shapeOf(polygon).release());
        }
        const Shape all =
            make(GEOSGeom_createCollection_r, GEOS_MULTIPOLYGON, parts.data(), static_cast<unsigned>(parts.size()));
        return make(GEOSUnaryUnionPrec_r, all.get(), gridSize);
    }

    /// Adds the polygons, and says whether there was nothing else.
    bool collect(const GEOSGeometry* geometry, std::vector<Polygon>& polygons) const {
        const int type = GEOSGeomTypeId_r(context_, geometry);
        if (GEOSisEmpty_r(context_, geometry) != 0) {
            return true;
        }
        if (type == GEOS_POLYGON) {
            Polygon& polygon = polygons.emplace_back(Polygon{ringOf(GEOSGetExteriorRing_r(context_, geometry))});
            for (int hole = 0; hole < GEOSGetNumInteriorRings_r(context_, geometry); ++hole) {
                polygon.holes.push_back(ringOf(GEOSGetInteriorRingN_r(context_, geometry, hole)));
            }
            std::erase(polygon.holes, Ring());
            return true;
        }
        const bool collection = type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION;
        bool pure = collection;
        for (int part = 0; collection && part < GEOSGetNumGeometries_r(context_, geometry); ++part) {
            pure = collect(GEOSGetGeometryN_r(context_, geometry, part), polygons) && pure;
        }
        return pure;
    }

    [[nodiscard]] Result<Region> regionOf(const Shape& shape) const {
        if (!shape) {
            return fail("the shapes could not be combined: {}", error_);
        }
        Region region;
        collect(shape.get(), region);
        return region;
    }

    template <typename Overlay>
    Result<Region> overlay(Overlay function, std::span<const Polygon> first, std::span<const Polygon> second) const {
        const Shape a = unionOf(first);
        const Shape b = unionOf(second);
        return regionOf(a && b ? make(function, a.get(), b.get(), gridSize) : nullptr);
    }

private:
    [[nodiscard]] GEOSGeometry* closed(Ring ring) const {
        ring.push_back(ring.front());
        return GEOSGeom_createLinearRing_r(context_, sequenceOf(ring));
    }

    [[nodiscard]] Ring ringOf(const GEOSGeometry* geometry) const {
        const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(context_, geometry);
        unsigned size = 0;
        GEOSCoordSeq_getSize_r(context_, sequence, &size);
        Ring ring(size);
        if (size > 0) {
            GEOSCoordSeq_copyToBuffer_r(context_, sequence, ring.front().data(), 0, 0);
            ring.pop_back();
        }
        return ring;
    }

    GEOSContextHandle_t context_;
    std::string error_;
};

std::string inPlainWords(const std::string& reason) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> words{{
        {"Self-intersection", translatable("its edges cross")},
        {"Ring Self-intersection", translatable("its outline touches itself")},
        {"Hole lies outside shell", translatable("a hole lies outside it")},
        {"Holes are nested", translatable("one hole lies inside another")},
        {"Interior is disconnected", translatable("its holes cut it in two")},
        {"Too few points", translatable("it has fewer than three different corners")},
    }};
    const auto* const found =
        std::ranges::find_if(words, [&reason](const auto& each) { return reason.starts_with(each.first); });
    return found == words.end() ? reason : std::string(translationOf(found->second));
}

/// The fault that keeps a polygon from being handed to GEOS at all.
std::optional<PolygonFault> plainFaultOf(const Ring& ring) {
    if (!std::ranges::all_of(ring, [](const Vec2& corner) { return corner.allFinite(); })) {
        return PolygonFault{translated("a corner is not a finite number"), Vec2::Zero()};
    }
    if (ring.size() < 3) {
        return PolygonFault{translated("it has fewer than three corners"),
                            ring.empty() ? Vec2(0.0, 0.0) : ring.front()};
    }
    return std::nullopt;
}

std::optional<PolygonFault> plainFaultOf(const Polygon& polygon) {
    std::optional<PolygonFault> fault = plainFaultOf(polygon.outline);
    for (const Ring& hole : polygon.holes) {
        fault = fault ? fault : plainFaultOf(hole);
    }
    return fault;
}

std::string textOf(const Ring& ring) {
    std::string text = "(";
    for (std::size_t i = 0; !ring.empty() && i <= ring.size(); ++i) {
        text += fmt::format("{}{} {}", i > 0 ? ", " : "", ring[i % ring.size()].x(), ring[i % ring.size()].y());
    }
    return text + ")";
}

} // namespace

std::optional<PolygonFault> faultOf(const Polygon& polygon) {
    if (std::optional<PolygonFault> fault = plainFaultOf(polygon)) {
        return fault;
    }
    const Geos geos;
    char* reason = nullptr;
    GEOSGeometry* location = nullptr;
    if (geos(GEOSisValidDetail_r, geos.shapeOf(polygon).get(), 0, &reason, &location) == 1) {
        return std::nullopt;
    }
    PolygonFault fault{reason != nullptr ? inPlainWords(reason) : geos.error(), polygon.outline.front()};
    if (location != nullptr) {
        geos(GEOSGeomGetX_r, location, &fault.place.x());
        geos(GEOSGeomGetY_r, location, &fault.place.y());
        geos(GEOSGeom_destroy_r, location);
    }
    geos(GEOSFree_r, reason);
    return fault;
}

Result<Region> repaired(const Polygon& polygon) {
    if (const std::optional<PolygonFault> fault = plainFaultOf(polygon)) {
        return fail("the shape cannot be repaired: {}", fault->cause);
    }
    const Geos geos;
    return geos.regionOf(geos.make(GEOSMakeValid_r, geos.shapeOf(polygon).get()));
}

Result<Region> difference(std::span<const Polygon> kept, std::span<const Polygon> removed) {
    return Geos().overlay(GEOSDifferencePrec_r, kept, removed);
}

Result<Region> intersection(std::span<const Polygon> first, std::span<const Polygon> second) {
    return Geos().overlay(GEOSIntersectionPrec_r, first, second);
}

Result<Region> grown(std::span<const Polygon> polygons, double distance) {
    const Geos geos;
    const Shape all = geos.unionOf(polygons);
    return geos.regionOf(all ? geos.make(GEOSBuffer_r, all.get(), distance, 4) : nullptr);
}

Result<Region> thickened(std::span<const Vec2> line, double thickness) {
    if (line.size() < 2) {
        return Region();
    }
    const Geos geos;
    const Shape centre = geos.make(GEOSGeom_createLineString_r, geos.sequenceOf(line));
    // A line that ends where it began is a ring, and has a corner there.
    return geos.regionOf(
        geos.make(GEOSBufferWithStyle_r, centre.get(), thickness / 2.0, 4, GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_MITRE, 2.0));
}

Vec2 pointInside(const Polygon& polygon) {
    Vec2 point = polygon.outline.empty() ? Vec2(0.0, 0.0) : Vec2(boxOf(polygon).center());
    if (plainFaultOf(polygon)) {
        return point;
    }
    const Geos geos;
    if (const Shape inside = geos.make(GEOSPointOnSurface_r, geos.shapeOf(polygon).get())) {
        geos(GEOSGeomGetX_r, inside.get(), &point.x());
        geos(GEOSGeomGetY_r, inside.get(), &point.y());
    }
    return point;
}

Result<std::vector<Vec2>> trianglesOf(const Polygon& polygon) {
    if (const std::optional<PolygonFault> fault = plainFaultOf(polygon)) {
        return fail("the shape cannot be filled: {}", fault->cause);
    }
    const Geos geos;
    return geos.regionOf(geos.make(GEOSConstrainedDelaunayTriangulation_r, geos.shapeOf(polygon).get()))
        .map([](const Region& triangles) {
            std::vector<Vec2> corners;
            for (const Polygon& triangle : triangles) {
                const Ring& ring = triangle.outline;
                const bool anticlockwise = cross(ring[1] - ring[0], ring[2] - ring[0]) > 0.0;
                corners.insert(corners.end(), {ring[0], ring[anticlockwise ? 1 : 2], ring[anticlockwise ? 2 : 1]});
            }
            return corners;
        });
}

Result<std::vector<Polygon>> polygonsOfWkt(const std::string& text) {
    // GEOS reads collections by recursion, with no limit of its own.
    constexpr int deepest = 64;
    int depth = 0;
    bool ended = false;
    for (const char letter : text) {
        // GEOS would pass over whatever follows the first geometry.
        if (ended && std::string_view(" \t\r\n").find(letter) == std::string_view::npos) {
            return fail("more follows the closing bracket; several polygons go in a MULTIPOLYGON");
        }
        ended = ended || (letter == ')' && depth == 1);
        depth += static_cast<int>(letter == '(') - static_cast<int>(letter == ')');
        if (depth > deepest) {
            return fail("brackets are nested more than {} deep", deepest);
        }
    }
    // GEOS makes capitals by the locale, and in Turkish that leaves an i as it is.
    std::string words = text;
    std::ranges::replace(words, 'i', 'I');
    const Geos geos;
    GEOSWKTReader* reader = geos(GEOSWKTReader_create_r);
    const Shape shape = geos.make(GEOSWKTReader_read_r, reader, words.c_str());
    geos(GEOSWKTReader_destroy_r, reader);
    if (!shape) {
        const std::size_t colon = geos.error().find(": ");
        return fail("this is not well-known text: {}", geos.error().substr(colon == std::string::npos ? 0 : colon + 2));
    }
    std::vector<Polygon> polygons;
    if (!geos.collect(shape.get(), polygons)) {
        return fail("there are points or lines here, and only polygons enclose an area");
    }
    return polygons;
}

std::string wktOf(std::span<const Polygon> polygons) {
    std::vector<std::string> parts;
    for (const Polygon& polygon : polygons) {
        std::string rings = textOf(polygon.outline);
        for (const Ring& hole : polygon.holes) {
            rings += ", " + textOf(hole);
        }
        parts.push_back("(" + rings + ")");
    }
    if (parts.empty()) {
        return "MULTIPOLYGON EMPTY";
    }
    return parts.size() == 1 ? "POLYGON " + parts.front() : fmt::format("MULTIPOLYGON ({})", fmt::join(parts, ", "));
}

} // namespace yardwright
