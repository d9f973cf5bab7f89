#include "core/track/bend.h"

#include "core/track/limits.h"

namespace yardwright {

Bend bendOf(const CurveSpec& curve) {
    if (curve.radius == 0.0) {
        return {};
    }
    const double curvature = 1.0 / curve.radius;
    const PlanElement arc{{}, curve.radius, curvature, curvature};
    if (curve.transition == 0.0) {
        return {arc};
    }
    return {{{}, curve.transition, 0.0, curvature, {curve.shape}},
            arc,
            {{}, curve.transition, curvature, 0.0, {curve.shape}}};
}

CurveSpec specOf(const Bend& bend) {
    if (bend.empty()) {
        return {0.0};
    }
    CurveSpec curve{1.0 / std::ranges::max(bend, {}, &PlanElement::greatestCurvature).greatestCurvature()};
    if (const auto first = std::ranges::find_if(bend, &PlanElement::isTransition); first != bend.end()) {
        curve.transition = first->length;
        curve.shape = first->easing.shape;
    }
    return curve;
}

double turnOf(const Bend& bend) {
    double turn = 0.0;
    for (const PlanElement& element : bend) {
        turn += element.turn();
    }
    return turn;
}

Bend turnedBy(Bend bend, double turn) {
    if (bend.empty()) {
        return bend;
    }
    if (turnOf(bend) * turn < 0.0) {
        for (PlanElement& element : bend) {
            element.startCurvature = 0.0 - element.startCurvature;
            element.endCurvature = 0.0 - element.endCurvature;
        }
    }
    const auto arcTurn = [](const PlanElement& element) { return element.isArc() ? std::abs(element.turn()) : 0.0; };
    auto arc = std::ranges::max_element(bend, {}, arcTurn);
    if (!arc->isArc()) {
        // Transitions back to back get an arc where they are tightest.
        const auto peak = std::ranges::max_element(bend, {}, &PlanElement::greatestCurvature);
        const bool rising = std::abs(peak->endCurvature) > std::abs(peak->startCurvature);
        const double curvature = rising ? peak->endCurvature : peak->startCurvature;
        arc = bend.insert(rising ? peak + 1 : peak, {{}, 0.0, curvature, curvature});
    }
    arc->length = 0.0;
    const double others = turnOf(bend);
    if (std::abs(others) <= std::abs(turn)) {
        arc->length = (turn - others) / arc->startCurvature;
        return bend;
    }
    for (PlanElement& element : bend) {
        element.length *= turn / others;
    }
    return bend;
}

Bend scaledBy(Bend bend, double scale) {
    for (PlanElement& element : bend) {
        element.length *= scale;
        element.startCurvature /= scale;
        element.endCurvature /= scale;
    }
    return bend;
}

Tangents tangentsOf(Bend bend) {
    const Pose end = chain(bend, {});
    if (std::abs(end.heading) < 1e-12) {
        return {end.point.x() / 2.0, end.point.x() / 2.0};
    }
    const double out = end.point.y() / std::sin(end.heading);
    return {end.point.x() - out * std::cos(end.heading), out};
}

template <>
const Fields<CurveSpec>& fieldsOf() {
    static const Fields<CurveSpec> fields{
        {&CurveSpec::radius,
         {"radius", translated("Radius"), Unit::Metres, planRadiusRange, translated("Of the curve in plan")}},
        {&CurveSpec::transition,
         {"transition",
          translated("Transition"),
          Unit::Metres,
          {0.0, 1e4},
          translated("Length of the transition at each end; 0 for none")}},
        {&CurveSpec::shape, fieldOf<Easing>("shape").info},
    };
    return fields;
}

} // namespace yardwright
