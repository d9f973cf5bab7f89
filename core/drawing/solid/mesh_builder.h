#pragma once

#include "core/drawing/solid/mesh.h"
#include "core/geometry/interval.h"

#include <array>

namespace yardwright {

/// For building both sides, or both ends, of something in a loop.
inline constexpr std::array bothSigns{-1.0, 1.0};

/// A stretch of the given length about a middle.
inline Interval about(double middle, double length) {
    return {middle - length / 2.0, middle + length / 2.0};
}

/// Puts a mesh together from simple shapes. An interval may be given either way round.
class MeshBuilder {
public:
    struct Options {
        Surface surface = Surface::Painted;
        Vec3 origin = Vec3::Zero(); ///< Taken from every position before it becomes a float.
        double finest = 0.0;        ///< Shapes narrower than this, in metres, are left out, and curves are coarser.
    };

    explicit MeshBuilder(Options options);

    /// A flat face, anticlockwise from outside. Corners may coincide; a face without area is left out.
    void quad(Paint paint, const std::array<Vec3, 4>& corners);

    void box(Paint paint, Interval x, Interval y, Interval z);

    /// A box and its mirror image across y = 0.
    void pair(Paint paint, Interval x, Interval y, Interval z);

    // A convex outline, anticlockwise, drawn out along an axis. Gentle corners are shaded as curves.
    void prismAlong(Paint paint, const std::vector<Vec2>& outlineYz, Interval x);
    void prismAcross(Paint paint, const std::vector<Vec2>& outlineXz, Interval y);

    /// Turns an outline of (distance along the unit axis, radius), listed in the axis's direction, about the axis.
    void lathe(Paint paint, const Vec3& base, const Vec3& axis, const std::vector<Vec2>& outline);

    void rod(Paint paint, const Vec3& from, const Vec3& to, double diameter);

    [[nodiscard]] MeshPointer finish();

    /// The mesh, standing at its origin.
    [[nodiscard]] Solid finishInPlace();

private:
    void face(Paint paint, const std::vector<Vec3>& corners, const std::vector<Vec3>& normals);
    void prism(Paint paint, const std::vector<Vec2>& outline, const Eigen::Matrix3d& axes, Interval depth);
    [[nodiscard]] bool tooFine(Vec3 sizes) const;

    Options options_;
    Mesh mesh_;
};

/// The outline of a roof: half an ellipse from eaves to eaves.
std::vector<Vec2> arch(double halfWidth, Interval height);

} // namespace yardwright
