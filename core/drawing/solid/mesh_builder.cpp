#include "core/drawing/solid/mesh_builder.h"

namespace yardwright {
namespace {

Interval ordered(const Interval& interval) {
    return Interval::between(interval.from, interval.to);
}

/// The right-hand normal of an edge at one of its ends, shared with the edge that meets it there if they bend gently.
Vec2 normalAt(const Vec2& edge, const Vec2& neighbour) {
    constexpr double gentleCosine = 0.8;
    const Vec2 own = edge.normalized();
    const Vec2 other = neighbour.normalized();
    return -leftOf(own.dot(other) > gentleCosine ? (own + other).normalized() : own);
}

} // namespace

MeshBuilder::MeshBuilder(Options options) : options_(std::move(options)) {
    mesh_.surface = options_.surface;
}

void MeshBuilder::face(Paint paint, const std::vector<Vec3>& corners, const std::vector<Vec3>& normals) {
    constexpr double leastArea = 1e-9;
    const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
    const std::size_t indicesBefore = mesh_.indices.size();
    for (std::uint32_t i = 1; i + 1 < corners.size(); ++i) {
        if ((corners[i] - corners[0]).cross(corners[i + 1] - corners[0]).norm() > leastArea) {
            mesh_.indices.insert(mesh_.indices.end(), {first, first + i, first + i + 1});
        }
    }
    if (mesh_.indices.size() == indicesBefore) {
        return;
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3 position = corners[i] - options_.origin;
        mesh_.vertices.push_back({position.cast<float>(), normals[i % normals.size()].cast<float>(), paint});
        mesh_.bounds.extend(position);
    }
}

void MeshBuilder::quad(Paint paint, const std::array<Vec3, 4>& corners) {
    const Vec3 normal = (corners[2] - corners[0]).cross(corners[3] - corners[1]).normalized();
    if (!normal.isZero()) {
        face(paint, {corners.begin(), corners.end()}, {normal});
    }
}

bool MeshBuilder::tooFine(Vec3 sizes) const {
    std::sort(sizes.begin(), sizes.end());
    return sizes[1] < options_.finest;
}

void MeshBuilder::box(Paint paint, Interval x, Interval y, Interval z) {
    y = ordered(y);
    z = ordered(z);
    prismAlong(paint, {{y.from, z.from}, {y.to, z.from}, {y.to, z.to}, {y.from, z.to}}, x);
}

void MeshBuilder::pair(Paint paint, Interval x, Interval y, Interval z) {
    box(paint, x, y, z);
    box(paint, x, {-y.from, -y.to}, z);
}

void MeshBuilder::prismAlong(Paint paint, const std::vector<Vec2>& outlineYz, Interval x) {
    Eigen::Matrix3d axes;
    axes << Vec3::UnitY(), Vec3::UnitZ(), Vec3::UnitX();
    prism(paint, outlineYz, axes, ordered(x));
}

void MeshBuilder::prismAcross(Paint paint, const std::vector<Vec2>& outlineXz, Interval y) {
    Eigen::Matrix3d axes;
    axes << Vec3::UnitX(), Vec3::UnitZ(), -Vec3::UnitY();
    prism(paint, outlineXz, axes, ordered({-y.from, -y.to}));
}

void MeshBuilder::prism(Paint paint, const std::vector<Vec2>& outline, const Eigen::Matrix3d& axes, Interval depth) {
    Box2 extent;
    for (const Vec2& point : outline) {
        extent.extend(point);
    }
    if (tooFine({extent.sizes().x(), extent.sizes().y(), depth.length()})) {
        return;
    }
    const auto placed = [&axes](const Vec2& point, double at) -> Vec3 { return axes * Vec3{point.x(), point.y(), at}; };
    const auto point = [&outline](std::size_t i) -> const Vec2& { return outline[i % outline.size()]; };
    std::vector<Vec3> front;
    std::vector<Vec3> back;
    for (std::size_t i = outline.size(); i < 2 * outline.size(); ++i) {
        const Vec2 edge = point(i + 1) - point(i);
        const Vec3 start = placed(normalAt(edge, point(i) - point(i - 1)), 0.0);
        const Vec3 end = placed(normalAt(edge, point(i + 2) - point(i + 1)), 0.0);
        front.push_back(placed(point(i), depth.to));
        back.push_back(placed(point(i), depth.from));
        face(paint, {back.back(), placed(point(i + 1), depth.from), placed(point(i + 1), depth.to), front.back()},
             {start, end, end, start});
    }
    std::ranges::reverse(back);
    face(paint, front, {axes.col(2)});
    face(paint, back, {-axes.col(2)});
}

void MeshBuilder::lathe(Paint paint, const Vec3& base, const Vec3& axis, const std::vector<Vec2>& outline) {
    const double radius = std::ranges::max(outline, {}, [](const Vec2& point) { return point.y(); }).y();
    if (tooFine({2.0 * radius, 2.0 * radius, outline.back().x() - outline.front().x()})) {
        return;
    }
    const int sides = 4 * std::min(1 + static_cast<int>(std::sqrt(radius) * (options_.finest > 0.0 ? 2.0 : 5.0)), 6);
    const Vec3 across = axis.unitOrthogonal();
    const auto turned = [&](const Vec2& point, int side) -> Vec3 {
        const Vec2 round = directionOf(2.0 * pi * (side % sides) / sides);
        return point.x() * axis + point.y() * (round.x() * across + round.y() * axis.cross(across));
    };
    for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
        const Vec2 edge = outline[i + 1] - outline[i];
        const Vec2 start = -normalAt(edge, i > 0 ? outline[i] - outline[i - 1] : edge);
        const Vec2 end = -normalAt(edge, i + 2 < outline.size() ? outline[i + 2] - outline[i + 1] : edge);
        for (int side = 0; side < sides; ++side) {
            face(paint,
                 {base + turned(outline[i], side), base + turned(outline[i], side + 1),
                  base + turned(outline[i + 1], side + 1), base + turned(outline[i + 1], side)},
                 {turned(start, side), turned(start, side + 1), turned(end, side + 1), turned(end, side)});
        }
    }
}

void MeshBuilder::rod(Paint paint, const Vec3& from, const Vec3& to, double diameter) {
    if (const double length = (to - from).norm(); length > 0.0) {
        const double radius = diameter / 2.0;
        lathe(paint, from, (to - from) / length, {{0.0, 0.0}, {0.0, radius}, {length, radius}, {length, 0.0}});
    }
}

MeshPointer MeshBuilder::finish() {
    return std::make_shared<const Mesh>(std::move(mesh_));
}

Solid MeshBuilder::finishInPlace() {
    return {finish(), {Place(Eigen::Translation3d(options_.origin))}};
}

std::vector<Vec2> arch(double halfWidth, Interval height) {
    constexpr int facets = 10;
    std::vector<Vec2> outline;
    for (int i = 0; i <= facets; ++i) {
        const Vec2 round = directionOf(pi * i / facets);
        outline.emplace_back(halfWidth * round.x(), height.from + height.length() * round.y());
    }
    return outline;
}

} // namespace yardwright
