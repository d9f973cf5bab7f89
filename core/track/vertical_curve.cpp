#include "core/track/vertical_curve.h"

#include "core/track/limits.h"

#include <cmath>

namespace yardwright {
namespace {

double signedRadius(const VerticalCurve& curve) {
    return curve.isCrest() ? -curve.point.radius : curve.point.radius;
}

} // namespace

Interval VerticalCurve::extent() const {
    if (point.shape == VerticalShape::Parabolic) {
        return Interval{point.distance, point.distance}.grown(point.radius * std::abs(gradientOut - gradientIn) / 2.0);
    }
    const double tangent = point.radius * std::tan(std::abs(std::atan(gradientOut) - std::atan(gradientIn)) / 2.0);
    return {point.distance - tangent / std::hypot(1.0, gradientIn),
            point.distance + tangent / std::hypot(1.0, gradientOut)};
}

double VerticalCurve::gradientAt(double distance) const {
    const double swept = (distance - extent().from) / signedRadius(*this);
    if (point.shape == VerticalShape::Parabolic) {
        return gradientIn + swept;
    }
    const double sine = gradientIn / std::hypot(1.0, gradientIn) + swept;
    return sine / std::sqrt(1.0 - sine * sine);
}

double VerticalCurve::levelAt(double distance) const {
    const double start = extent().from;
    const double gradient = gradientAt(distance);
    // A parabola's chord has the mean gradient of its ends, a circle's the mean angle.
    const double chord = point.shape == VerticalShape::Parabolic
                             ? (gradientIn + gradient) / 2.0
                             : std::tan((std::atan(gradientIn) + std::atan(gradient)) / 2.0);
    return point.level + gradientIn * (start - point.distance) + chord * (distance - start);
}

GradientPoint VerticalCurve::pointOfPart(const Interval& part) const {
    VerticalCurve piece{point, gradientAt(part.from), gradientAt(part.to)};
    const double lead = point.distance - piece.extent().from;
    piece.point.distance = part.from + lead;
    piece.point.level = levelAt(part.from) + piece.gradientIn * lead;
    return piece.point;
}

template <>
const Fields<GradientPoint>& fieldsOf() {
    static const Fields<GradientPoint> fields{
        {&GradientPoint::distance,
         {"distance", translated("Distance"), Unit::Metres, distanceRange,
          translated("In plan, from the track's start")}},
        {&GradientPoint::level,
         {"level", translated("Level"), Unit::Metres, levelRange, translated("Where the two gradients meet")}},
        {&GradientPoint::radius,
         {"radius",
          translated("Vertical radius"),
          Unit::Metres,
          {0.0, 1e12},
          translated("0 leaves the point unrounded")}},
        {&GradientPoint::shape,
         {.key = "shape",
          .label = translated("Curve"),
          .choices = {{"circular", translated("Circular")}, {"parabolic", translated("Parabolic")}}}},
    };
    return fields;
}

} // namespace yardwright
