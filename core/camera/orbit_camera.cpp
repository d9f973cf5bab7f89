#include "core/camera/orbit_camera.h"

#include <limits>

namespace yardwright {
namespace {

constexpr double degree = pi / 180.0;
constexpr double fieldOfView = 40.0 * degree; ///< From top to bottom.
constexpr double steepest = 90.0 * degree;

} // namespace

OrbitCamera::OrbitCamera(Footing footing) : footing_(footing) {
    frame({});
}

void OrbitCamera::resize(const Vec2& pixels) {
    size_ = pixels.cwiseMax(1.0);
}

void OrbitCamera::face(double heading, double pitch) {
    heading_ = wrapAngle(heading);
    pitch_ = std::clamp(pitch, footing_ == Footing::Free ? -steepest : 0.0, steepest);
    const Vec2 ahead = directionOf(heading_);
    const Vec3 right{ahead.y(), -ahead.x(), 0.0};
    const Vec3 forward{ahead.x() * std::cos(pitch_), ahead.y() * std::cos(pitch_), -std::sin(pitch_)};
    axes_ << right.transpose(), right.cross(forward).transpose(), forward.transpose();
}

void OrbitCamera::lookAt(const Vec3& target, double distance, double heading, double pitch) {
    face(heading, pitch);
    eye_ = target - distance * axes_.row(2).transpose();
    focusDistance_ = distance;
}

void OrbitCamera::faceAlong(const Vec3& half) {
    // Seen from the side, a yard would be a thin line across an empty picture; seen along its length, its near end is
    // large. A low view shows the sky, but a whole line reads better from higher up.
    const double thinness = 1.0 - half.head<2>().minCoeff() / half.head<2>().maxCoeff();
    const double ribbon = half.norm() > 100.0 ? std::clamp((thinness - 0.8) / 0.12, 0.0, 1.0) : 0.0;
    const double askew = (std::lerp(52.0, 38.0, thinness) - 12.0 * ribbon) * degree;
    // Several tracks side by side need the height too, or the nearest wagons would hide the rest.
    const double breadth = (half.head<2>().minCoeff() - 4.0) / 8.0;
    const double vastness = std::clamp(std::max(std::log10(half.norm() / 500.0), breadth), 0.0, 1.0);
    face(half.x() >= half.y() ? askew : pi / 2.0 + askew, std::lerp(17.5, 38.0, vastness) * degree);
}

void OrbitCamera::frame(const Box3& box) {
    if (box.isEmpty()) {
        lookAt(Vec3::Zero(), 120.0, 90.0 * degree, 14.0 * degree);
        return;
    }
    const Vec3 half = (box.sizes() / 2.0).cwiseMax(Vec3{4.0, 4.0, 1.5});
    if (footing_ == Footing::Grounded) {
        faceAlong(half);
    }

    // Push each of the four sides of the view against the box, and take the eye where they meet.
    constexpr double filled = 0.86;
    const Vec2 slope = filled * size_ / (2.0 * focalLength());
    Vec2 high = Vec2::Constant(-std::numeric_limits<double>::infinity());
    Vec2 low = -high;
    const Box3 centred(-half, half);
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 seen = axes_ * centred.corner(static_cast<Box3::CornerType>(corner));
        high = high.cwiseMax(seen.head<2>() - slope * seen.z());
        low = low.cwiseMin(seen.head<2>() + slope * seen.z());
    }
    focusDistance_ = (high - low).cwiseQuotient(2.0 * slope).maxCoeff();
    const Vec2 middle = (high + low) / 2.0;
    eye_ = box.center() + axes_.transpose() * Vec3{middle.x(), middle.y(), -focusDistance_};
}

void OrbitCamera::orbit(const Vec3& pivot, double turn, double tilt) {
    const Vec3 seen = axes_ * (pivot - eye_);
    face(heading_ + turn, pitch_ + tilt);
    eye_ = pivot - axes_.transpose() * seen;
    focusDistance_ = seen.norm();
}

void OrbitCamera::pan(const Vec3& grabbed, const Vec2& pixel) {
    // Sliding over the ground keeps the eye's height, but near the horizon a pixel would be kilometres.
    constexpr double leastDescent = 0.08;
    const Ray ray = rayThrough(pixel);
    const Vec3 toGrabbed = grabbed - eye_;
    const bool slides =
        footing_ == Footing::Grounded && std::max(ray.direction.z(), toGrabbed.normalized().z()) < -leastDescent;
    if (const auto distance = distanceToPlane(ray, grabbed, slides ? Vec3(Vec3::UnitZ()) : Vec3(axes_.row(2)))) {
        eye_ = grabbed - *distance * ray.direction;
        focusDistance_ = *distance;
    }
}

void OrbitCamera::zoom(const Vec3& point, double factor) {
    const double before = (eye_ - point).norm();
    if (before > 0.0) {
        focusDistance_ = std::clamp(before * factor, std::min(before, zoomRange.from), std::max(before, zoomRange.to));
        eye_ = point + (eye_ - point) * (focusDistance_ / before);
    }
}

void OrbitCamera::stayAbove(double groundLevel) {
    constexpr double leastHeight = 0.8;
    eye_.z() = std::max(eye_.z(), groundLevel + leastHeight);
}

double OrbitCamera::focalLength() const {
    return size_.y() / (2.0 * std::tan(fieldOfView / 2.0));
}

double OrbitCamera::nearDistance() const {
    // With 24 bits of depth, this tells surfaces apart at the focus that are 1/150,000 of its distance apart.
    return std::max(0.25, focusDistance_ / 100.0);
}

Eigen::Matrix4d OrbitCamera::clipMatrix() const {
    Eigen::Matrix4d matrix = Eigen::Matrix4d::Zero();
    matrix.block<1, 3>(0, 0) = axes_.row(0) * (2.0 * focalLength() / size_.x());
    matrix.block<1, 3>(1, 0) = axes_.row(1) * (2.0 * focalLength() / size_.y());
    matrix.block<1, 3>(2, 0) = axes_.row(2);
    matrix.block<1, 3>(3, 0) = axes_.row(2);
    matrix(2, 3) = -2.0 * nearDistance();
    return matrix;
}

std::optional<Vec2> OrbitCamera::toScreen(const Vec3& point) const {
    const Vec3 seen = axes_ * (point - eye_);
    if (seen.z() <= 0.0) {
        return std::nullopt;
    }
    return size_ / 2.0 + Vec2{seen.x(), -seen.y()} * (focalLength() / seen.z());
}

Ray OrbitCamera::rayThrough(const Vec2& pixel) const {
    const Vec2 offset = pixel - size_ / 2.0;
    return {eye_, (axes_.transpose() * Vec3{offset.x(), -offset.y(), focalLength()}).normalized()};
}

bool OrbitCamera::sees(const Box3& box) const {
    const Vec3 centre = box.center() - eye_;
    const Vec3 half = box.sizes() / 2.0;
    const Vec2 slope = size_ / (2.0 * focalLength());
    for (int axis = 0; axis < 2; ++axis) {
        for (const double side : {-1.0, 1.0}) {
            const Vec3 inward = slope[axis] * axes_.row(2) + side * axes_.row(axis);
            if (inward.dot(centre) + inward.cwiseAbs().dot(half) < 0.0) {
                return false;
            }
        }
    }
    return true;
}

} // namespace yardwright
