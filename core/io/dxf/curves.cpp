#include "core/io/dxf/curves.h"

#include <algorithm>

namespace yardwright::dxf {
namespace {

using Points = std::vector<Vec2>;

constexpr int closedFlag = 1;
constexpr double radiansInDegree = pi / 180.0;

struct Vertex {
    Vec2 point = Vec2::Zero();
    double bulge = 0.0; ///< The tangent of a quarter of the angle that the arc to the next vertex turns through.
};

Vec2 pointOf(const Record& entity, int code) {
    return {entity.number(code), entity.number(code + 10)};
}

int chordsFor(double radius, double sweep, double tolerance) {
    constexpr double widest = pi / 4.0;
    constexpr double narrowest = pi / 360.0;
    const double angle = std::clamp(std::sqrt(8.0 * tolerance / (std::abs(radius) + tolerance)), narrowest, widest);
    return static_cast<int>(std::fmax(1.0, std::ceil(std::abs(sweep) / angle)));
}

/// From one parameter anticlockwise to another. A whole turn ends exactly where it starts.
Points ellipseOf(const Vec2& centre, const Vec2& major, const Vec2& minor, double from, double to, double tolerance) {
    const double rest = wrapAngle(wrapAngle(to) - wrapAngle(from));
    const bool whole = std::abs(rest) < 1e-6;
    const double sweep = whole || rest < 0.0 ? 2.0 * pi + rest : rest;
    const int chords = chordsFor(major.norm(), sweep, tolerance);
    Points points;
    for (int i = 0; i <= chords; ++i) {
        const double angle = from + (whole && i == chords ? 0.0 : sweep * i / chords);
        points.emplace_back(centre + std::cos(angle) * major + std::sin(angle) * minor);
    }
    return points;
}

Points polylineOf(std::vector<Vertex> vertices, bool closed, double tolerance) {
    if (closed && !vertices.empty()) {
        vertices.push_back(vertices.front());
    }
    Points points;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const auto& [point, bulge] = vertices[i];
        points.push_back(point);
        if (std::abs(bulge) > 1e-6 && i + 1 < vertices.size()) {
            const Vec2 chord = vertices[i + 1].point - point;
            const Vec2 centre = point + chord / 2.0 + leftOf(chord) * (1.0 - bulge * bulge) / (4.0 * bulge);
            const double sweep = 4.0 * std::atan(bulge);
            const int chords = chordsFor((point - centre).norm(), sweep, tolerance);
            for (int k = 1; k < chords; ++k) {
                points.emplace_back(centre + Eigen::Rotation2Dd(sweep * k / chords) * (point - centre));
            }
        }
    }
    return points;
}

std::vector<Vertex> verticesIn(const Record& entity) {
    std::vector<Vertex> vertices;
    for (const Group& group : entity.groups) {
        if (group.code == 10) {
            vertices.push_back({{group.number(), 0.0}});
        } else if (group.code == 20 && !vertices.empty()) {
            vertices.back().point.y() = group.number();
        } else if (group.code == 42 && !vertices.empty()) {
            vertices.back().bulge = group.number();
        }
    }
    return vertices;
}

std::vector<Vertex> verticesOf(std::span<const Record> records) {
    constexpr int controlPointFlag = 16;
    std::vector<Vertex> vertices;
    for (const Record& record : records) {
        if (!record.hasFlag(controlPointFlag)) {
            vertices.push_back({pointOf(record, 10), record.number(42)});
        }
    }
    return vertices;
}

/// De Boor's rule, on points that carry their weights. The parameter lies in the span that starts at that knot.
Vec2 splineAt(std::span<const Vec3> controls, std::span<const double> knots, std::size_t span, double at) {
    const std::size_t degree = knots.size() - controls.size() - 1;
    const auto used = controls.subspan(span - degree, degree + 1);
    std::vector<Vec3> points(used.begin(), used.end());
    for (std::size_t level = 1; level <= degree; ++level) {
        for (std::size_t j = degree; j >= level; --j) {
            const double low = knots[span - degree + j];
            const double share = (at - low) / (knots[span + 1 + j - level] - low);
            points[j] = (1.0 - share) * points[j - 1] + share * points[j];
        }
    }
    return points[degree].hnormalized();
}

/// Nothing for one that has only points to fit, since programs differ in the curve that they put through those.
std::optional<Points> splineOf(const Record& entity) {
    constexpr int chordsInSpan = 12;
    constexpr std::size_t highestDegree = 11;
    const std::vector<Vertex> vertices = verticesIn(entity);
    const std::vector<double> knots = entity.numbers(40);
    const std::vector<double> weights = entity.numbers(41);
    const std::size_t degree = knots.size() - vertices.size() - 1;
    if (degree < 1 || degree > highestDegree || degree >= vertices.size() || !std::ranges::is_sorted(knots)) {
        return std::nullopt;
    }
    std::vector<Vec3> controls;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        controls.emplace_back((i < weights.size() ? weights[i] : 1.0) * vertices[i].point.homogeneous());
    }
    const int chords = degree == 1 ? 1 : chordsInSpan;
    Points points;
    for (std::size_t span = degree; span < controls.size(); ++span) {
        for (int i = points.empty() ? 0 : 1; i <= chords && knots[span] < knots[span + 1]; ++i) {
            points.push_back(
                splineAt(controls, knots, span, std::lerp(knots[span], knots[span + 1], 1.0 * i / chords)));
        }
    }
    return points;
}

Points placed(Points points, const Record& entity) {
    const Eigen::Affine2d plane = planeOf(entity);
    for (Vec2& point : points) {
        point = plane * point;
    }
    return points;
}

} // namespace

Eigen::Affine2d planeOf(const Record& entity) {
    return Eigen::Affine2d(Eigen::Scaling(entity.number(230, 1.0) < 0.0 ? -1.0 : 1.0, 1.0));
}

bool liesFlat(const Record& entity) {
    return entity.kind == "LINE" || std::hypot(entity.number(210), entity.number(220)) < 1e-4;
}

std::optional<Points> pointsAlong(std::span<const Record> records, double tolerance) {
    constexpr int spatialFlag = 8;
    constexpr int meshFlags = 16 | 64;
    const Record& entity = records.front();
    if (entity.kind == "LINE") {
        return Points{pointOf(entity, 10), pointOf(entity, 11)};
    }
    if (entity.kind == "LWPOLYLINE") {
        return placed(polylineOf(verticesIn(entity), entity.hasFlag(closedFlag), tolerance), entity);
    }
    if (entity.kind == "POLYLINE" && !entity.hasFlag(meshFlags)) {
        Points points = polylineOf(verticesOf(records.subspan(1)), entity.hasFlag(closedFlag), tolerance);
        return entity.hasFlag(spatialFlag) ? points : placed(points, entity);
    }
    if (entity.kind == "ARC" || entity.kind == "CIRCLE") {
        const double radius = entity.number(40);
        return placed(ellipseOf(pointOf(entity, 10), {radius, 0.0}, {0.0, radius}, entity.number(50) * radiansInDegree,
                                entity.number(51) * radiansInDegree, tolerance),
                      entity);
    }
    if (entity.kind == "ELLIPSE") {
        const Vec2 major = pointOf(entity, 11);
        const double ratio = entity.number(40, 1.0) * planeOf(entity).linear().determinant();
        return ellipseOf(pointOf(entity, 10), major, ratio * leftOf(major), entity.number(41), entity.number(42),
                         tolerance);
    }
    return entity.kind == "SPLINE" ? splineOf(entity) : std::nullopt;
}

} // namespace yardwright::dxf
