#include "core/io/landxml/readers.h"
#include "core/io/landxml/vocabulary.h"
#include "core/track/limits.h"

namespace yardwright::landxml {
namespace {

/// Metres by which rounded figures can leave an element from its stated end.
constexpr double endRounding = 0.002;

/// An element as it is stated. `dir` attributes come in too many conventions to be used.
struct Stated {
    const XmlElement& xml;
    Vec2 start;
    Vec2 end;
    std::optional<double> length;
    std::optional<double> headingBefore;

    [[nodiscard]] Vec2 chord() const { return end - start; }
    [[nodiscard]] double missOf(const PlanElement& element) const { return (element.end().point - end).norm(); }
};

/// Without sign. A radius of INF or 0 means a straight.
std::optional<double> curvatureIn(const Context& context, const XmlElement& xml, std::string_view key) {
    const std::string_view text = trimmed(xml.attribute(key).value_or(""));
    if (text == "INF" || text == "-INF" || text == "inf" || text == "Infinity") {
        return 0.0;
    }
    const std::optional<double> radius = context.length(xml, key);
    if (radius && *radius != 0.0 && std::abs(*radius) < planRadiusRange.least) {
        refuse(xml.line, "{} must be at least {}, not {}", key, metres(planRadiusRange.least), metres(*radius));
    }
    return radius ? std::optional(*radius == 0.0 ? 0.0 : 1.0 / std::abs(*radius)) : std::nullopt;
}

double required(std::optional<double> value, const XmlElement& xml, std::string_view key) {
    if (!value) {
        refuse(xml.line, "{} has no {}", xml.name, key);
    }
    return *value;
}

/// Turns an element about its start to meet its end, unless it as good as does: on a short element, rounded
/// coordinates would give a worse heading than the one it has.
PlanElement aimed(PlanElement element, const Stated& stated) {
    constexpr double closeEnough = 5e-4;
    constexpr double mostTurn = 100.0 * pi;
    orRefuse(validateFields(element), stated.xml.line);
    if (element.length * element.greatestCurvature() > mostTurn) {
        refuse(stated.xml.line, "this {} winds round more than 50 times", stated.xml.name);
    }
    if (stated.missOf(element) > closeEnough) {
        const double turn = headingOf(stated.chord()) - headingOf(element.end().point - stated.start);
        element.start.heading = wrapAngle(element.start.heading + turn);
    }
    return element;
}

/// A wrong `rot` still meets the end, as a mirror image. Only the heading that the points give shows it up.
bool startsAlong(const PlanElement& element, double heading) {
    constexpr double mostSkew = 0.01; // Radians.
    const double skew = std::abs(wrapAngle(element.start.heading - heading));
    return skew <= mostSkew || skew * element.length <= 2.0 * endRounding;
}

PlanElement readLine(Context& context, const Stated& stated) {
    constexpr double shortLine = 1.0;
    const double length = stated.chord().norm();
    const bool agrees = stated.length && std::abs(*stated.length - length) < endRounding / 2.0;
    if (stated.length && std::abs(*stated.length - length) > endRounding) {
        context.warn(stated.xml, "this {} is stated as {} long, but its points are {} apart; the points are used",
                     stated.xml.name, metres(*stated.length), metres(length));
    }
    const double heading =
        stated.headingBefore && length < shortLine ? *stated.headingBefore : headingOf(stated.chord());
    return aimed({{stated.start, heading}, agrees ? *stated.length : length}, stated);
}

PlanElement arcAbout(Context& context, const Stated& stated, const Vec2& centre, double hand) {
    const Vec2 spoke = stated.start - centre;
    const double sweep = hand * wrapAngle(headingOf(stated.end - centre) - headingOf(spoke));
    const double radius = spoke.norm();
    if (radius < planRadiusRange.least - samePlace) {
        refuse(stated.xml.line, "this Curve's Center must be at least {} from its Start",
               metres(planRadiusRange.least));
    }
    const Pose start{stated.start, wrapAngle(headingOf(spoke) + hand * pi / 2.0)};
    const double length = radius * (sweep < 0.0 ? sweep + 2.0 * pi : sweep);
    if (!stated.length && length > pi * radius + widestGap) {
        context.warn(stated.xml,
                     "this Curve states no length, and by its rot goes the long way round, {}: check the rot",
                     metres(length));
    }
    const double curvature = hand * curvatureIn(context, stated.xml, "radius").value_or(1.0 / radius);
    const PlanElement asStated = aimed({start, stated.length.value_or(length), curvature, curvature}, stated);
    const bool tangent = std::abs(wrapAngle(asStated.start.heading - start.heading)) * asStated.length < widestGap;
    if (stated.missOf(asStated) <= endRounding && tangent) {
        return asStated;
    }
    if (stated.length && std::abs(length - *stated.length) > std::max(*stated.length, widestGap) &&
        length > pi * radius) {
        refuse(stated.xml.line, "this Curve's rot contradicts its points: it would be {} long, not {}", metres(length),
               metres(*stated.length));
    }
    context.warn(stated.xml,
                 "this Curve's radius or length disagrees with its points, which are used: radius {}, length {}",
                 metres(radius), metres(length));
    return aimed({start, length, hand / radius, hand / radius}, stated);
}

PlanElement readCurve(Context& context, const Stated& stated) {
    const double hand = required(rotationIn(stated.xml, "rot"), stated.xml, "rot");
    if (const std::optional<Point> centre = context.point(stated.xml, "Center")) {
        return arcAbout(context, stated, centre->plan, hand);
    }
    const double curvature =
        required(curvatureIn(context, stated.xml, "radius"), stated.xml, translated("Center and no radius"));
    if (curvature == 0.0) {
        return readLine(context, stated);
    }
    const double shorterArc = 2.0 * std::asin(std::min(stated.chord().norm() * curvature / 2.0, 1.0)) / curvature;
    const Pose start{stated.start, stated.headingBefore.value_or(0.0)};
    return aimed({start, stated.length.value_or(shorterArc), hand * curvature, hand * curvature}, stated);
}

PlanElement readSpiral(const Context& context, const Stated& stated) {
    const XmlElement& xml = stated.xml;
    const std::string_view kind = xml.attribute("spiType").value_or("clothoid");
    const std::optional<EasingShape> shape = meaningOf(transitionWords, kind);
    if (!shape) {
        refuse(xml.line,
               "unknown kind of spiral \"{}\"; those read are clothoid, biquadraticParabola, bloss, "
               "sinusoid and cosine",
               kind);
    }
    const double hand = required(rotationIn(xml, "rot"), xml, "rot");
    const auto curvature = [&](std::string_view key) {
        return hand * required(curvatureIn(context, xml, key), xml, key) + 0.0; // Adding zero turns -0 into 0.
    };
    const std::optional<Point> corner = context.point(xml, "PI");
    const double heading = corner ? headingOf(corner->plan - stated.start) : stated.headingBefore.value_or(0.0);
    const PlanElement element = aimed({{stated.start, heading},
                                       required(stated.length, xml, "length"),
                                       curvature("radiusStart"),
                                       curvature("radiusEnd"),
                                       {*shape}},
                                      stated);
    if (corner && !startsAlong(element, heading)) {
        refuse(xml.line, "this Spiral's rot, radii and length contradict its Start, PI and End");
    }
    return element;
}

Vec2 placeIn(const Context& context, const XmlElement& xml, std::string_view child) {
    static const FieldInfo coordinate{"", translated("A coordinate"), Unit::Metres, coordinateRange};
    Vec2 place = context.requiredPoint(xml, child).plan;
    orRefuse(validate(coordinate, place.x()).and_then([&] { return validate(coordinate, place.y()); }), xml.line);
    return place;
}

} // namespace

std::optional<PlanElement> readPlanElement(Context& context, const XmlElement& xml,
                                           std::optional<double> headingBefore) {
    if (xml.name != "Line" && xml.name != "Curve" && xml.name != "Spiral") {
        refuse(xml.line, "unknown kind of plan element \"{}\"; those read are Line, Curve and Spiral", xml.name);
    }
    context.leaveOutAllBut(xml, {"Start", "End", "Center", "PI"});
    const Stated stated{xml, placeIn(context, xml, "Start"), placeIn(context, xml, "End"),
                        context.length(xml, "length"), headingBefore};
    if (stated.length.value_or(0.0) < -samePlace) {
        refuse(xml.line, "this {}'s length is negative", xml.name);
    }
    if (stated.length.value_or(stated.chord().norm()) < samePlace && stated.chord().norm() < endRounding) {
        context.warn(xml, "this {} has no length, and is left out", xml.name);
        return std::nullopt;
    }
    const PlanElement element = xml.name == "Spiral"  ? readSpiral(context, stated)
                                : xml.name == "Curve" ? readCurve(context, stated)
                                                      : readLine(context, stated);
    const double miss = stated.missOf(element);
    if (miss > widestGap) {
        refuse(xml.line, "this {}'s figures end it {} from its stated End", xml.name, metres(miss));
    }
    if (miss > endRounding) {
        context.warn(xml, "this {}'s figures end it {} from its stated End", xml.name, metres(miss));
    }
    return element;
}

} // namespace yardwright::landxml
