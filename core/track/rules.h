#pragma once

#include "core/track/track.h"

#include <array>

namespace yardwright {

/// The limits for one class of track. Radii are least values in metres; 0 means no limit throughout.
struct ClassRules {
    double crestRadius = 0.0;
    double sagRadius = 0.0;
    double tightPlanRadius = 0.0;     ///< A plan curve of this radius or less is tight.
    double tightVerticalRadius = 0.0; ///< For a vertical curve that overlaps a tight plan curve.
    double freeGradientChange = 0.0;  ///< A smaller change of gradient needs no rounding.
    double planRadius = 0.0;
    double gradient = 0.0; ///< The steepest allowed.
    std::string source;

    bool operator==(const ClassRules&) const = default;
};

/// The distance between centre lines at a fouling point on a curve.
struct CurveSpacing {
    double radius = 0.0;
    double spacing = 0.0;

    bool operator==(const CurveSpacing&) const = default;
};

/// Design limits. A value exactly at its limit passes.
struct RuleSet {
    std::string name; ///< As `--rules` takes it.
    std::string title;
    std::array<ClassRules, 4> classes;         ///< In the order of TrackClass.
    double headroom = 0.0;                     ///< Between the rail levels of tracks that cross.
    double foulingSpacing = 3.5;               ///< Between centre lines at a fouling point on straight track.
    std::vector<CurveSpacing> foulingOnCurves; ///< By falling radius.
    bool turnoutsInVerticalCurves = true;
    std::string source;                ///< Of the figures that belong to no class.
    double trackSpacing = 0.0;         ///< Least between centre lines; 0 for no limit.
    double existingTrackSpacing = 0.0; ///< The same where both tracks exist already.
    double reverseCurveRadius = 0.0;   ///< Reverse curves tighter than this need a straight between them.
    double reverseCurveStraight = 0.0; ///< Its least length.

    [[nodiscard]] const ClassRules& of(TrackClass trackClass) const {
        return classes.at(static_cast<std::size_t>(trackClass));
    }

    bool operator==(const RuleSet&) const = default;
};

template <>
const Fields<ClassRules>& fieldsOf();
template <>
const Fields<CurveSpacing>& fieldsOf();
template <>
const Fields<RuleSet>& fieldsOf();

/// The spacing at a fouling point on a plan curvature, interpolated between the rule set's radii.
double foulingSpacingOn(const RuleSet& rules, double curvature);

/// The least radius that applies to a vertical curve, and why.
struct VerticalLimit {
    double radius = 0.0;
    TrackClass trackClass = TrackClass::Siding; ///< At the gradient point.
    bool onTightCurve = false;
};

VerticalLimit verticalLimit(const RuleSet& rules, const Track& track, const VerticalCurve& curve);

/// The least radius with which the curve passes, given that a longer curve may reach a tight plan curve.
double leastAllowedRadius(const RuleSet& rules, const Track& track, VerticalCurve curve);

/// Whether a value is below a least value by more than rounding.
bool fallsShort(double value, double least);

} // namespace yardwright
