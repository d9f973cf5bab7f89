#pragma once

#include "core/track/vertical_curve.h"

#include <vector>

namespace yardwright {

/// The level of the rails along a track: straight gradients between points, each rounded by its own curve.
///
/// Curves that would overlap each other or an end are laid with a smaller radius that fits, so that the line is always
/// smooth and passes through its end points. The points keep the radius asked for, and a check reports the overlap.
class Profile {
public:
    Profile() = default;

    /// Needs two points or more, at rising distances. The radii of the first and last mean nothing.
    explicit Profile(std::vector<GradientPoint> points);

    static Profile straight(double length, double level = 0.0, double gradient = 0.0);

    [[nodiscard]] const std::vector<GradientPoint>& points() const { return points_; }
    [[nodiscard]] double length() const { return points_.back().distance; }

    /// The curve at a point as laid, with a radius that fits.
    [[nodiscard]] const VerticalCurve& curve(std::size_t point) const { return curves_[point]; }

    /// The curve at a point with the radius asked for.
    [[nodiscard]] VerticalCurve wantedCurve(std::size_t point) const;

    // Beyond the ends, these run on along the end gradients.
    [[nodiscard]] double levelAt(double distance) const;
    [[nodiscard]] double gradientAt(double distance) const;

    /// Distances whose chords stay within `tolerance` metres of the line, the ends and unrounded points among them.
    [[nodiscard]] std::vector<double> sampleDistances(double tolerance) const;

    /// The same line over a stretch, which may reach beyond the ends, with distances from the stretch's start.
    [[nodiscard]] Profile cropped(const Interval& stretch) const;
    [[nodiscard]] Profile reversed() const;

    /// This and then `next`. A gradient or curve that was cut at the seam becomes one again.
    [[nodiscard]] Profile followedBy(const Profile& next) const;

    bool operator==(const Profile& other) const { return points_ == other.points_; }

private:
    /// The index of the last point at or before the distance, but never the last of all.
    [[nodiscard]] std::size_t gradientIndexAt(double distance) const;
    [[nodiscard]] const VerticalCurve* curveAt(std::size_t gradient, double distance) const;

    std::vector<GradientPoint> points_;
    std::vector<VerticalCurve> curves_;
    std::vector<Interval> extents_;
};

/// The greatest difference of level between two profiles over the first one's length.
double greatestDifference(const Profile& first, const Profile& second);

} // namespace yardwright
