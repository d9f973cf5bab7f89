#include "core/io/landxml/readers.h"
#include "core/track/limits.h"

namespace yardwright::landxml {
namespace {

void checkSeam(Context& context, const XmlElement& xml, const Pose& before, const Pose& start) {
    constexpr double gapRounding = 0.003;
    const double gap = (start.point - before.point).norm();
    if (gap > widestGap) {
        refuse(xml.line, "this {} starts {} from the end of the element before; a track can have no gap over {}",
               xml.name, metres(gap), metres(widestGap));
    }
    if (gap > gapRounding) {
        context.warn(xml, "this {} starts {} from the end of the element before; the gap is kept", xml.name,
                     metres(gap));
    }
    if (const double kink = std::abs(wrapAngle(start.heading - before.heading)); kink > leastKink) {
        context.warn(xml, "there is a kink of {} where this {} starts", formatQuantity(kink, Unit::Degrees), xml.name);
    }
}

} // namespace

Plan readPlan(Context& context, const XmlElement& coordGeom) {
    context.leaveOutAllBut(coordGeom, {"Line", "Curve", "Spiral"});
    std::vector<PlanElement> elements;
    std::vector<GradientPoint> levels;
    std::optional<Pose> end;
    double distance = 0.0;
    bool levelled = true;
    for (const XmlElement& xml : coordGeom.children) {
        if (xml.name == "Feature") {
            continue;
        }
        const auto element = readPlanElement(context, xml, end ? std::optional(end->heading) : std::nullopt);
        if (!element || element->length < samePlace) {
            continue;
        }
        if (end) {
            checkSeam(context, xml, *end, element->start);
        }
        const std::optional<double> startLevel = context.requiredPoint(xml, "Start").level;
        const std::optional<double> endLevel = context.requiredPoint(xml, "End").level;
        levelled = levelled && startLevel && endLevel;
        if (elements.empty()) {
            levels.push_back({0.0, startLevel.value_or(0.0)});
        }
        distance += element->length;
        if (distance > longestTrack) {
            refuse(xml.line, "the alignment is longer than the limit of {}", metres(longestTrack));
        }
        levels.push_back({distance, endLevel.value_or(0.0)});
        elements.push_back(*element);
        end = element->end();
    }
    return {Alignment(std::move(elements)), levelled ? levels : std::vector<GradientPoint>{}};
}

} // namespace yardwright::landxml
