#include "core/io/ifc/layouts.h"

#include "core/io/landxml/writers.h"
#include "core/track/limits.h"

namespace yardwright::ifc {
namespace {

/// In the order of EasingShape.
constexpr std::array<std::string_view, 5> transitionKinds{"CLOTHOID", "HELMERTCURVE", "BLOSSCURVE", "SINECURVE",
                                                          "COSINECURVE"};

/// A stretch of a curve that is defined about the origin, and where its start is put.
struct CurvePiece {
    Pose start;
    std::string parent;
    double from = 0.0;
    double length = 0.0;
    double startCurvature = 0.0;
    Pose end;
    double endCurvature = 0.0;
};

std::string_view transitionBetween(const CurvePiece& piece, const CurvePiece& next) {
    if (std::abs(wrapAngle(next.start.heading - piece.end.heading)) > 1e-6) {
        return "CONTINUOUS";
    }
    return std::abs(next.startCurvature - piece.endCurvature) > 1e-9 ? "CONTSAMEGRADIENT"
                                                                     : "CONTSAMEGRADIENTSAMECURVATURE";
}

std::vector<std::string> segmentsOf(StepFile& file, const std::vector<CurvePiece>& pieces) {
    std::vector<std::string> segments;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const CurvePiece& piece = pieces[i];
        segments.push_back(file.add("IFCCURVESEGMENT(.{}.,{},IFCLENGTHMEASURE({}),IFCLENGTHMEASURE({}),{})",
                                    i + 1 < pieces.size() ? transitionBetween(piece, pieces[i + 1]) : "DISCONTINUOUS",
                                    file.placement(piece.start), real(piece.from), real(piece.length), piece.parent));
    }
    return segments;
}

std::string lineIn(StepFile& file) {
    const std::string origin = file.point(Vec2::Zero());
    return file.add("IFCLINE({},{})", origin, file.add("IFCVECTOR({},1.)", file.add("IFCDIRECTION((1.,0.))")));
}

/// A spiral's term A for the power n adds s^n / A^(n+1) to its curvature, with the sign of A.
std::string termOf(double coefficient, int power) {
    return coefficient == 0.0 ? "$"
                              : real(std::copysign(std::pow(std::abs(coefficient), -1.0 / (power + 1.0)), coefficient));
}

void addCurves(StepFile& file, const PlanElement& element, std::vector<CurvePiece>& pieces) {
    const double length = element.length;
    const double first = element.startCurvature;
    const double change = element.endCurvature - first;
    CurvePiece piece{element.start, {}, 0.0, length, first, element.end(), element.endCurvature};
    const std::string origin = element.isStraight() ? "" : file.placement({});
    if (element.isStraight()) {
        piece.parent = lineIn(file);
    } else if (element.isArc()) {
        piece.parent = file.add("IFCCIRCLE({},{})", origin, real(1.0 / std::abs(first)));
        piece.length = std::copysign(length, first);
    } else if (element.easing.shape == EasingShape::Linear) {
        piece.parent = file.add("IFCCLOTHOID({},{})", origin, termOf(change / length, 1));
        piece.from = first * length / change;
    } else if (element.easing.shape == EasingShape::Bloss) {
        piece.parent = file.add("IFCTHIRDORDERPOLYNOMIALSPIRAL({},{},{},$,{})", origin,
                                termOf(-2.0 * change / std::pow(length, 3), 3),
                                termOf(3.0 * change / (length * length), 2), termOf(first, 0));
    } else if (element.easing.shape == EasingShape::Sine) {
        piece.parent = file.add("IFCSINESPIRAL({},{},{},{})", origin, termOf(-change / (2.0 * pi), 0),
                                termOf(change / length, 1), termOf(first, 0));
    } else if (element.easing.shape == EasingShape::Cosine) {
        piece.parent =
            file.add("IFCCOSINESPIRAL({},{},{})", origin, termOf(-change / 2.0, 0), termOf(first + change / 2.0, 0));
    } else {
        // A biquadratic transition is two spirals, which meet in its middle.
        const double bend = 2.0 * change / (length * length);
        const double middle = first + change / 2.0;
        piece.length = length / 2.0;
        pieces.push_back(
            {piece.start,
             file.add("IFCSECONDORDERPOLYNOMIALSPIRAL({},{},$,{})", origin, termOf(bend, 2), termOf(first, 0)), 0.0,
             piece.length, first, element.poseAt(piece.length), middle});
        piece.start = pieces.back().end;
        piece.startCurvature = middle;
        piece.parent = file.add("IFCSECONDORDERPOLYNOMIALSPIRAL({},{},{},{})", origin, termOf(-bend, 2),
                                termOf(bend * length, 1), termOf(middle, 0));
    }
    pieces.push_back(piece);
}

/// A straight gradient, or a vertical curve.
struct Grade {
    Interval extent;
    double level = 0.0;
    double gradientIn = 0.0;
    double gradientOut = 0.0;
    double radius = 0.0; ///< Positive in a sag.
    VerticalShape shape = VerticalShape::Circular;
};

std::vector<Grade> gradesOf(const Profile& profile) {
    std::vector<Grade> grades;
    double from = 0.0;
    double gradient = 0.0;
    for (std::size_t i = 1; i < profile.points().size(); ++i) {
        const VerticalCurve& curve = profile.curve(i);
        const bool rounded = i + 1 < profile.points().size() && curve.extent().length() > samePlace;
        const Interval extent = rounded ? curve.extent() : Interval{curve.point.distance, curve.point.distance};
        gradient = curve.gradientIn;
        if (extent.from - from > samePlace) {
            grades.push_back({{from, extent.from}, profile.levelAt(from), gradient, gradient});
        }
        if (rounded) {
            grades.push_back({extent, profile.levelAt(extent.from), gradient, curve.gradientOut,
                              curve.isCrest() ? -curve.point.radius : curve.point.radius, curve.point.shape});
        }
        from = extent.to;
    }
    grades.push_back({{from, from}, profile.levelAt(from), gradient, gradient});
    return grades;
}

/// In the plane of distance and level. Its length is measured along the slope.
CurvePiece curveOf(StepFile& file, const Grade& grade) {
    const double in = std::atan(grade.gradientIn);
    const double out = std::atan(grade.gradientOut);
    const double curvature = grade.radius == 0.0 ? 0.0 : 1.0 / grade.radius;
    CurvePiece piece{{{grade.extent.from, grade.level}, in}, {}, 0.0, 0.0, curvature, {Vec2::Zero(), out}, curvature};
    if (grade.radius == 0.0) {
        piece.parent = lineIn(file);
        piece.length = grade.extent.length() / std::cos(in);
    } else if (grade.shape == VerticalShape::Circular) {
        // The circle is walked from where its tangent has the gradient: anticlockwise below its centre for a sag.
        const double radius = std::abs(grade.radius);
        piece.parent = file.add("IFCCIRCLE({},{})", file.placement({}), real(radius));
        piece.from = radius * (in + (grade.radius > 0.0 ? 1.5 : 0.5) * pi);
        piece.length = radius * (out - in);
    } else {
        const auto arcTo = [](double slope) { return (slope * std::hypot(1.0, slope) + std::asinh(slope)) / 2.0; };
        piece.parent = file.add("IFCPOLYNOMIALCURVE({},(0.,1.),({},{},{}),$)", file.placement({}), real(grade.level),
                                real(grade.gradientIn), real(curvature / 2.0));
        piece.length = grade.radius * (arcTo(grade.gradientOut) - arcTo(grade.gradientIn));
    }
    return piece;
}

/// The heights of the left and the right rail over the profile.
std::pair<double, double> railsOf(double cant, CantPivot pivot) {
    const double lift = std::abs(cant) * (1.0 - static_cast<int>(pivot)) / 2.0;
    return {lift - cant / 2.0, lift + cant / 2.0};
}

} // namespace

Layout horizontalOf(StepFile& file, const Alignment& plan) {
    std::vector<PlanElement> elements;
    for (const PlanElement& element : plan.elements()) {
        // IFC has no word for a part of a transition, unless that is a clothoid.
        if (element.isTransition() && element.easing.shape != EasingShape::Linear && !element.easing.isWhole()) {
            landxml::appendPieces(elements, element);
        } else {
            elements.push_back(element);
        }
    }
    elements.push_back({plan.elements().back().end()});
    Layout layout;
    std::vector<CurvePiece> pieces;
    for (const PlanElement& element : elements) {
        const auto radiusOf = [](double curvature) { return real(curvature == 0.0 ? 0.0 : 1.0 / curvature); };
        const std::string_view kind = element.isStraight() ? "LINE"
                                      : element.isArc()
                                          ? "CIRCULARARC"
                                          : transitionKinds.at(static_cast<std::size_t>(element.easing.shape));
        layout.parameters.push_back(file.add("IFCALIGNMENTHORIZONTALSEGMENT($,$,{},{},{},{},{},$,.{}.)",
                                             file.point(element.start.point), real(wrapAngle(element.start.heading)),
                                             radiusOf(element.startCurvature), radiusOf(element.endCurvature),
                                             real(element.length), kind));
        addCurves(file, element, pieces);
    }
    layout.curves = segmentsOf(file, pieces);
    return layout;
}

Layout verticalOf(StepFile& file, const Profile& profile) {
    Layout layout;
    std::vector<CurvePiece> pieces;
    for (const Grade& grade : gradesOf(profile)) {
        const std::string_view kind = grade.radius == 0.0                      ? "CONSTANTGRADIENT"
                                      : grade.shape == VerticalShape::Circular ? "CIRCULARARC"
                                                                               : "PARABOLICARC";
        layout.parameters.push_back(file.add("IFCALIGNMENTVERTICALSEGMENT($,$,{},{},{},{},{},{},.{}.)",
                                             real(grade.extent.from), real(grade.extent.length()), real(grade.level),
                                             real(grade.gradientIn), real(grade.gradientOut),
                                             grade.radius == 0.0 ? "$" : real(grade.radius), kind));
        pieces.push_back(curveOf(file, grade));
    }
    layout.curves = segmentsOf(file, pieces);
    return layout;
}

Layout cantOf(StepFile& file, const Track& track) {
    Layout layout;
    const auto add = [&](const Interval& extent, double from, double to, const Easing& ramp) {
        const bool shaped = ramp.shape != EasingShape::Linear && ramp.isWhole();
        const std::string_view kind = from == to ? "CONSTANTCANT"
                                      : shaped   ? transitionKinds.at(static_cast<std::size_t>(ramp.shape))
                                                 : "LINEARTRANSITION";
        const auto [leftFrom, rightFrom] = railsOf(from, track.cantPivot);
        const auto [leftTo, rightTo] = railsOf(to, track.cantPivot);
        layout.parameters.push_back(file.add("IFCALIGNMENTCANTSEGMENT($,$,{},{},{},{},{},{},.{}.)", real(extent.from),
                                             real(extent.length()), real(leftFrom), real(leftTo), real(rightFrom),
                                             real(rightTo), kind));
    };
    Cant cant = track.cant;
    cant.insert(cant.begin(), {0.0, cant.front().cant});
    cant.push_back({track.length(), cant.back().cant});
    for (std::size_t i = 1; i < cant.size(); ++i) {
        if (const Interval extent{cant[i - 1].distance, cant[i].distance}; extent.length() > samePlace) {
            add(extent, cant[i - 1].cant, cant[i].cant, cant[i - 1].ramp);
        }
    }
    add({track.length(), track.length()}, cant.back().cant, cant.back().cant, {});
    return layout;
}

} // namespace yardwright::ifc
