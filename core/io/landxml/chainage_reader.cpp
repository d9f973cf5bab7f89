#include "core/io/landxml/readers.h"

namespace yardwright::landxml {

std::vector<ChainageJump> readChainageJumps(Context& context, const XmlElement& alignment, const Track& track) {
    std::vector<ChainageJump> jumps;
    double offset = track.startChainage; // Chainage less distance, after the jumps so far.
    for (const XmlElement& xml : alignment.children) {
        if (xml.name != "StaEquation") {
            continue;
        }
        const std::optional<double> internal = context.length(xml, "staInternal");
        // Inframodel writes NaN where it has no chainage behind.
        const bool hasBack = xml.attribute("staBack") != "NaN" && context.length(xml, "staBack");
        const double back = hasBack ? context.requiredLength(xml, "staBack") : 0.0;
        if (!internal && !hasBack) {
            refuse(xml.line, "StaEquation has neither staInternal nor staBack");
        }
        const double stated = internal ? *internal - track.startChainage : back - offset;
        if (!Interval{0.0, track.length()}.grown(stationRounding).contains(stated)) {
            context.warn(xml, "this StaEquation lies outside the alignment, and is left out");
            continue;
        }
        const double distance = std::clamp(stated, 0.0, track.length());
        if (!jumps.empty() && distance < jumps.back().distance) {
            refuse(xml.line, "this StaEquation lies before the one above it");
        }
        if (hasBack && std::abs(back - (offset + stated)) > stationRounding) {
            context.warn(xml, "staBack is {}, but the chainage at staInternal is {}; staInternal is used", metres(back),
                         metres(offset + stated));
        }
        if (xml.attribute("staIncrement") == "decreasing") {
            context.warn(xml, "falling chainage is left out: it is shown rising from this StaEquation");
        }
        jumps.push_back({distance, context.requiredLength(xml, "staAhead") - (offset + stated)});
        orRefuse(validateFields(jumps.back()), xml.line);
        offset += jumps.back().jump;
    }
    return jumps;
}

} // namespace yardwright::landxml
