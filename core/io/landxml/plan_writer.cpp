#include "core/io/landxml/vocabulary.h"
#include "core/io/landxml/writers.h"

namespace yardwright::landxml {

void appendPieces(std::vector<PlanElement>& pieces, const PlanElement& element) {
    constexpr double closeMetres = 2e-5;
    constexpr double closeRadians = 1e-5;
    constexpr double shortestPiece = 1e-3;
    PlanElement clothoid = element;
    clothoid.easing = {};
    const auto follows = [&](double distance) {
        return nearlyEqual(clothoid.poseAt(distance), element.poseAt(distance), closeMetres, closeRadians);
    };
    const bool close = follows(element.length / 2.0) && follows(element.length);
    if (element.length < shortestPiece || (close && !needsPieces(clothoid))) {
        pieces.push_back(clothoid);
        return;
    }
    if (close && element.startCurvature * element.endCurvature < 0.0) {
        const double inflection =
            element.length * element.startCurvature / (element.startCurvature - element.endCurvature);
        PlanElement first = clothoid.cropped(0.0, inflection);
        PlanElement second = clothoid.cropped(inflection, element.length);
        first.endCurvature = second.startCurvature = 0.0;
        appendPieces(pieces, first);
        appendPieces(pieces, second);
        return;
    }
    appendPieces(pieces, element.cropped(0.0, element.length / 2.0));
    appendPieces(pieces, element.cropped(element.length / 2.0, element.length));
}

namespace {

XmlElement pointXml(std::string name, const Vec2& point) {
    return {.name = std::move(name), .text = exact(point.y()) + " " + exact(point.x())};
}

std::string radiusText(double curvature) {
    // Fewer digits than a double has, so that the radius that was typed is the one written.
    return curvature == 0.0 ? "INF" : fmt::format("{:.14g}", 1.0 / std::abs(curvature));
}

/// Where the tangents at a transition's ends meet.
Vec2 tangentsMeet(const PlanElement& element) {
    PlanElement atOrigin = element;
    atOrigin.start = {};
    const Vec2 end = atOrigin.end().point;
    const double turn = element.turn();
    return element.start.ahead(turn == 0.0 ? end.x() / 2.0 : end.x() - end.y() / std::tan(turn));
}

XmlElement elementXml(const PlanElement& element, double station) {
    XmlElement xml{"Line", {{"staStart", exact(station)}, {"length", exact(element.length)}}};
    xml.children.push_back(pointXml("Start", element.start.point));
    if (!element.isStraight()) {
        xml.attributes.emplace_back("rot", element.startCurvature + element.endCurvature > 0.0 ? "ccw" : "cw");
    }
    if (element.isArc()) {
        xml.name = "Curve";
        xml.attributes.emplace_back("crvType", "arc");
        xml.attributes.emplace_back("radius", radiusText(element.startCurvature));
        xml.children.push_back(pointXml("Center", element.start.ahead(0.0, 1.0 / element.startCurvature)));
    } else if (element.isTransition()) {
        xml.name = "Spiral";
        xml.attributes.emplace_back("spiType", wordFor(transitionWords, element.easing.shape));
        xml.attributes.emplace_back("radiusStart", radiusText(element.startCurvature));
        xml.attributes.emplace_back("radiusEnd", radiusText(element.endCurvature));
        xml.children.push_back(pointXml("PI", tangentsMeet(element)));
    }
    xml.children.push_back(pointXml("End", element.end().point));
    return xml;
}

} // namespace

bool needsPieces(const PlanElement& element) {
    // Radians: a little short of where a transition's tangents no longer meet, and of where an arc closes.
    constexpr double mostTransitionTurn = 3.0;
    constexpr double mostArcTurn = 6.0;
    if (!element.isTransition()) {
        return std::abs(element.turn()) > mostArcTurn;
    }
    return (element.easing.shape != EasingShape::Linear && !element.easing.isWhole()) ||
           element.startCurvature * element.endCurvature < 0.0 || std::abs(element.turn()) > mostTransitionTurn;
}

XmlElement coordGeomXml(const Track& track) {
    std::vector<PlanElement> pieces;
    for (const PlanElement& element : track.plan.elements()) {
        if (needsPieces(element)) {
            appendPieces(pieces, element);
        } else {
            pieces.push_back(element);
        }
    }
    const Alignment plan(std::move(pieces));
    XmlElement xml{"CoordGeom"};
    for (std::size_t i = 0; i < plan.elements().size(); ++i) {
        xml.children.push_back(elementXml(plan.elements()[i], track.startChainage + plan.extentOf(i).from));
    }
    return xml;
}

} // namespace yardwright::landxml
