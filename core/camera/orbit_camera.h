#pragma once

#include "core/camera/ray.h"
#include "core/geometry/interval.h"

namespace yardwright {

/// A perspective camera that stays upright. Pixels count from the top left of the picture.
class OrbitCamera {
public:
    /// How close to a point zooming goes, and how far from it, in metres.
    static constexpr Interval zoomRange{2.0, 5e6};

    /// A free camera has no ground to heed: it looks from below too, and pans square to its line of sight.
    enum class Footing { Grounded, Free };

    explicit OrbitCamera(Footing footing);
    OrbitCamera() : OrbitCamera(Footing::Grounded) {}

    void resize(const Vec2& pixels);

    /// Looks at the target from a distance. The pitch is in radians below the horizon.
    void lookAt(const Vec3& target, double distance, double heading, double pitch);

    /// Fills the picture with the box, seen obliquely along its longer side. An empty box gives the first view.
    /// A free camera keeps its direction.
    void frame(const Box3& box);

    // Each of these moves leaves its point on the pixel where it was, or puts it on the one given.
    void orbit(const Vec3& pivot, double turn, double tilt);
    void pan(const Vec3& grabbed, const Vec2& pixel);
    void zoom(const Vec3& point, double factor); ///< Below 1 moves closer.

    /// Lifts the eye, if need be, to a little above the ground.
    void stayAbove(double groundLevel);

    [[nodiscard]] const Vec2& size() const { return size_; }
    [[nodiscard]] const Vec3& eye() const { return eye_; }
    [[nodiscard]] double heading() const { return heading_; }
    [[nodiscard]] double pitch() const { return pitch_; }

    /// Metres to what the user last framed or took hold of. Haze, shadows and the near plane are scaled to it.
    [[nodiscard]] double focusDistance() const { return focusDistance_; }

    /// The rows are the directions right, up and forward.
    [[nodiscard]] const Eigen::Matrix3d& axes() const { return axes_; }

    /// The pixels that a metre covers from a metre away.
    [[nodiscard]] double focalLength() const;

    [[nodiscard]] double nearDistance() const;

    /// From world axes with their origin at the eye to OpenGL's clip space. There is no far plane.
    [[nodiscard]] Eigen::Matrix4d clipMatrix() const;

    /// Nothing for a point behind the eye.
    [[nodiscard]] std::optional<Vec2> toScreen(const Vec3& point) const;
    [[nodiscard]] Ray rayThrough(const Vec2& pixel) const;

    /// False only if nothing of the box is in the picture.
    [[nodiscard]] bool sees(const Box3& box) const;

    bool operator==(const OrbitCamera&) const = default;

private:
    void face(double heading, double pitch);
    void faceAlong(const Vec3& half);

    Footing footing_;
    Vec2 size_{800.0, 600.0};
    Vec3 eye_ = Vec3::Zero();
    double heading_ = 0.0;
    double pitch_ = 0.0;
    double focusDistance_ = 1.0;
    Eigen::Matrix3d axes_ = Eigen::Matrix3d::Identity();
};

} // namespace yardwright
