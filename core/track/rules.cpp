#include "core/track/rules.h"

namespace yardwright {

bool fallsShort(double value, double least) {
    return value < least * (1.0 - 1e-6);
}

double foulingSpacingOn(const RuleSet& rules, double curvature) {
    double easier = 0.0;
    double spacing = rules.foulingSpacing;
    for (const CurveSpacing& row : rules.foulingOnCurves) {
        const double tighter = 1.0 / row.radius;
        if (curvature < tighter) {
            return std::lerp(spacing, row.spacing, (curvature - easier) / (tighter - easier));
        }
        easier = tighter;
        spacing = row.spacing;
    }
    return spacing;
}

VerticalLimit verticalLimit(const RuleSet& rules, const Track& track, const VerticalCurve& curve) {
    constexpr double noChange = 1e-6; // A millimetre in a kilometre, which rounded levels cause.
    const TrackClass trackClass = classAt(track, curve.point.distance);
    const ClassRules& limits = rules.of(trackClass);
    const double change = std::abs(curve.gradientOut - curve.gradientIn);
    if (change < noChange || fallsShort(change, limits.freeGradientChange)) {
        return {0.0, trackClass};
    }
    const double usual = curve.isCrest() ? limits.crestRadius : limits.sagRadius;
    const double curvature = track.plan.greatestCurvature(curve.extent());
    if (!fallsShort(curvature * limits.tightPlanRadius, 1.0) && limits.tightVerticalRadius > usual) {
        return {limits.tightVerticalRadius, trackClass, true};
    }
    return {usual, trackClass};
}

double leastAllowedRadius(const RuleSet& rules, const Track& track, VerticalCurve curve) {
    curve.point.radius = 0.0;
    curve.point.radius = verticalLimit(rules, track, curve).radius;
    return verticalLimit(rules, track, curve).radius;
}

template <>
const Fields<ClassRules>& fieldsOf() {
    constexpr Range radii{0.0, 1e6};
    constexpr Range gradients{0.0, 1.0};
    static const Fields<ClassRules> fields{
        {&ClassRules::crestRadius, {"crest_radius", translated("Least crest radius"), Unit::Metres, radii}},
        {&ClassRules::sagRadius, {"sag_radius", translated("Least sag radius"), Unit::Metres, radii}},
        {&ClassRules::tightPlanRadius, {"tight_plan_radius", translated("Tight plan radius"), Unit::Metres, radii}},
        {&ClassRules::tightVerticalRadius,
         {"tight_vertical_radius", translated("Least vertical radius on a tight curve"), Unit::Metres, radii}},
        {&ClassRules::freeGradientChange,
         {"free_gradient_change", translated("Change of gradient that needs rounding"), Unit::PerMille, gradients}},
        {&ClassRules::planRadius, {"plan_radius", translated("Least plan radius"), Unit::Metres, radii}},
        {&ClassRules::gradient, {"gradient", translated("Steepest gradient"), Unit::PerMille, gradients}},
        {&ClassRules::source, {"source", translated("Source")}},
    };
    return fields;
}

template <>
const Fields<CurveSpacing>& fieldsOf() {
    static const Fields<CurveSpacing> fields{
        {&CurveSpacing::radius, {"radius", translated("Radius"), Unit::Metres, {1.0, 1e6}}},
        {&CurveSpacing::spacing, {"spacing", translated("Spacing"), Unit::Metres, {1.0, 10.0}}},
    };
    return fields;
}

template <>
const Fields<RuleSet>& fieldsOf() {
    static const Fields<RuleSet> fields{
        {&RuleSet::name, {"name", translated("Name")}},
        {&RuleSet::title, {"title", translated("Title")}},
        {&RuleSet::headroom, {"headroom", translated("Headroom"), Unit::Metres, {0.0, 100.0}}},
        {&RuleSet::foulingSpacing,
         {"fouling_spacing", translated("Spacing at a fouling point"), Unit::Metres, {1.0, 10.0}}},
        {&RuleSet::turnoutsInVerticalCurves,
         {"turnouts_in_vertical_curves", translated("Turnouts in vertical curves")}},
        {&RuleSet::trackSpacing,
         {.key = "track_spacing",
          .label = translated("Least track spacing"),
          .unit = Unit::Metres,
          .range = {0.0, 10.0},
          .since = 3}},
        {&RuleSet::existingTrackSpacing,
         {.key = "existing_track_spacing",
          .label = translated("Least spacing of existing track"),
          .unit = Unit::Metres,
          .range = {0.0, 10.0},
          .since = 3}},
        {&RuleSet::reverseCurveRadius,
         {.key = "reverse_curve_radius",
          .label = translated("Least radius of reverse curves"),
          .unit = Unit::Metres,
          .range = {0.0, 1e6},
          .help = translated("Tighter reverse curves need a straight between them"),
          .since = 3}},
        {&RuleSet::reverseCurveStraight,
         {.key = "reverse_curve_straight",
          .label = translated("Straight between tighter ones"),
          .unit = Unit::Metres,
          .range = {0.0, 100.0},
          .since = 3}},
        {&RuleSet::source, {"source", translated("Source")}},
    };
    return fields;
}

} // namespace yardwright
