#include "core/geometry/plan_element.h"

#include <array>

namespace yardwright {
namespace {

struct GaussNode {
    double offset;
    double weight;
};

/// Half of the eight-point Gauss-Legendre rule on [-1, 1].
constexpr std::array<GaussNode, 4> gaussNodes{{{0.1834346424956498, 0.3626837833783620},
                                               {0.5255324099163290, 0.3137066458778873},
                                               {0.7966664774136267, 0.2223810344533745},
                                               {0.9602898564975363, 0.1012285362903763}}};

/// The way made between two distances, seen from the element's start.
Vec2 integrate(const PlanElement& element, double from, double to) {
    constexpr double panelTurn = 0.25; // Radians; keeps the error under a nanometre.
    const int panels = 1 + static_cast<int>(element.greatestCurvature() * (to - from) / panelTurn);
    const double half = (to - from) / panels / 2.0;
    Vec2 sum = Vec2::Zero();
    for (int panel = 0; panel < panels; ++panel) {
        const double middle = from + (2 * panel + 1) * half;
        for (const GaussNode& node : gaussNodes) {
            sum += node.weight * (directionOf(element.turnAt(middle - node.offset * half)) +
                                  directionOf(element.turnAt(middle + node.offset * half)));
        }
    }
    return sum * half;
}

Vec2 transitionOffset(const PlanElement& element, double distance) {
    // The biquadratic's two halves are different polynomials, so no panel may span its middle.
    const Easing& easing = element.easing;
    const double middle = element.length * (0.5 - easing.from) / (easing.to - easing.from);
    if (easing.shape != EasingShape::Linear && middle > 0.0 && middle < distance) {
        return integrate(element, 0.0, middle) + integrate(element, middle, distance);
    }
    return integrate(element, 0.0, distance);
}

} // namespace

double PlanElement::curvatureAt(double distance) const {
    if (!isTransition() || length == 0.0) {
        return startCurvature;
    }
    return std::lerp(startCurvature, endCurvature, easing.at(distance / length));
}

double PlanElement::turnAt(double distance) const {
    if (!isTransition() || length == 0.0) {
        return startCurvature * distance;
    }
    return startCurvature * distance + (endCurvature - startCurvature) * length * easing.integralTo(distance / length);
}

Pose PlanElement::poseAt(double distance) const {
    const double turned = turnAt(distance);
    Vec2 offset(distance, 0.0);
    if (isTransition()) {
        offset = transitionOffset(*this, distance);
    } else if (isArc()) {
        offset = 2.0 * std::sin(turned / 2.0) / startCurvature * directionOf(turned / 2.0);
    }
    return {start.ahead(offset.x(), offset.y()), wrapAngle(start.heading + turned)};
}

double PlanElement::greatestCurvature() const {
    return std::max(std::abs(startCurvature), std::abs(endCurvature));
}

PlanElement PlanElement::cropped(double from, double to) const {
    return {poseAt(from), to - from, curvatureAt(from), curvatureAt(to), easing.cropped(from / length, to / length)};
}

PlanElement PlanElement::reversed() const {
    // Subtracting from zero keeps a straight's curvature from becoming -0.
    return {end().turnedRound(), length, 0.0 - endCurvature, 0.0 - startCurvature, easing.reversed()};
}

template <>
const Fields<PlanElement>& fieldsOf() {
    static const Fields<PlanElement> fields{
        {&PlanElement::length, {"length", translated("Length"), Unit::Metres, {0.0, 1e6}}},
        {&PlanElement::startCurvature,
         {"start_curvature", translated("Curvature at the start"), Unit::None, {-1.0, 1.0}}},
        {&PlanElement::endCurvature, {"end_curvature", translated("Curvature at the end"), Unit::None, {-1.0, 1.0}}},
    };
    return fields;
}

Pose chain(std::vector<PlanElement>& elements, Pose start) {
    for (PlanElement& element : elements) {
        element.start = start;
        start = element.end();
    }
    return start;
}

} // namespace yardwright
