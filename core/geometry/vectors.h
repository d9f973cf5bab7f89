#pragma once

#include <Eigen/Core>
#include <Eigen/Geometry>

#include <cmath>
#include <numbers>

namespace yardwright {

// The world is in metres and right-handed: x east, y north, z up. Angles run anticlockwise from east.
using Vec2 = Eigen::Vector2d;
using Vec3 = Eigen::Vector3d;
using Box2 = Eigen::AlignedBox2d;
using Box3 = Eigen::AlignedBox3d;

inline constexpr double pi = std::numbers::pi;

inline Vec2 directionOf(double heading) {
    return {std::cos(heading), std::sin(heading)};
}

inline double headingOf(const Vec2& direction) {
    return std::atan2(direction.y(), direction.x());
}

/// The vector turned a quarter turn anticlockwise.
inline Vec2 leftOf(const Vec2& direction) {
    return {-direction.y(), direction.x()};
}

inline double cross(const Vec2& a, const Vec2& b) {
    return a.x() * b.y() - a.y() * b.x();
}

/// The same angle, from -pi to pi.
inline double wrapAngle(double angle) {
    return std::remainder(angle, 2.0 * pi);
}

/// A place and a direction in plan.
struct Pose {
    Vec2 point = Vec2::Zero();
    double heading = 0.0;

    /// The point so far ahead and so far to the left.
    [[nodiscard]] Vec2 ahead(double forward, double left = 0.0) const {
        const Vec2 direction = directionOf(heading);
        return point + (forward * direction + left * leftOf(direction));
    }

    /// How far ahead and to the left a point lies.
    [[nodiscard]] Vec2 local(const Vec2& world) const {
        const Vec2 direction = directionOf(heading);
        return {direction.dot(world - point), cross(direction, world - point)};
    }

    [[nodiscard]] Pose turnedRound() const { return {point, wrapAngle(heading + pi)}; }

    bool operator==(const Pose&) const = default;
};

inline bool nearlyEqual(const Pose& a, const Pose& b, double metres, double radians) {
    return (a.point - b.point).norm() <= metres && std::abs(wrapAngle(a.heading - b.heading)) <= radians;
}

/// The rigid motion that takes one pose to another.
struct Motion {
    Pose from;
    Pose to;

    static Motion shift(const Vec2& offset) { return {{}, {offset, 0.0}}; }
    static Motion turn(const Vec2& pivot, double angle) { return {{pivot, 0.0}, {pivot, angle}}; }

    Pose operator()(const Pose& pose) const {
        const Vec2 local = from.local(pose.point);
        return {to.ahead(local.x(), local.y()), wrapAngle(pose.heading + (to.heading - from.heading))};
    }
};

} // namespace yardwright
