// Plan geometry of a run: floats, in metres from the middle of the site.
#pragma once

#include <algorithm>
#include <cmath>

namespace yardwright::crowd {

struct Point {
    float x = 0.0F;
    float y = 0.0F;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(float scale, Point a) { return {scale * a.x, scale * a.y}; }
    Point operator-() const { return {-x, -y}; }
    Point& operator+=(Point other) { return *this = *this + other; }
    bool operator==(const Point&) const = default;

    [[nodiscard]] float dot(Point other) const { return x * other.x + y * other.y; }
    [[nodiscard]] float cross(Point other) const { return x * other.y - y * other.x; }
    [[nodiscard]] float squaredNorm() const { return dot(*this); }
    [[nodiscard]] float norm() const { return std::sqrt(squaredNorm()); }
    [[nodiscard]] Point left() const { return {-y, x}; }

    /// The fallback stands in for the direction of a vector that has none.
    [[nodiscard]] Point unit(Point fallback) const {
        const float length = norm();
        return length > 1e-6F ? (1.0F / length) * *this : fallback;
    }
    [[nodiscard]] Point unit() const { return unit({}); }
};

/// A straight piece of wall, with the floor on its left, or a line to cross.
struct Edge {
    Point from;
    Point along; ///< A unit vector.
    float length = 0.0F;

    static Edge between(Point from, Point to) { return {from, (to - from).unit({1.0F, 0.0F}), (to - from).norm()}; }

    [[nodiscard]] Point at(float distance) const { return from + distance * along; }
    [[nodiscard]] Point to() const { return at(length); }
    [[nodiscard]] Point nearest(Point point) const { return at(std::clamp(along.dot(point - from), 0.0F, length)); }
    [[nodiscard]] float distanceTo(Point point) const { return (point - nearest(point)).norm(); }

    /// How far the point lies to the left of the line.
    [[nodiscard]] float offsetOf(Point point) const { return along.cross(point - from); }

    [[nodiscard]] bool isAbreast(Point point) const {
        const float distance = along.dot(point - from);
        return distance >= 0.0F && distance <= length;
    }

    /// Whether the way between two points crosses it. A point on the line counts as on its left, and the ends reach a
    /// millimetre further, so that rounding opens no gap between two edges.
    [[nodiscard]] bool separates(Point a, Point b) const {
        const float first = offsetOf(a);
        const float second = offsetOf(b);
        if ((first < 0.0F) == (second < 0.0F)) {
            return false;
        }
        const float distance = along.dot(a - from + first / (first - second) * (b - a));
        return distance >= -1e-3F && distance <= length + 1e-3F;
    }
};

} // namespace yardwright::crowd
