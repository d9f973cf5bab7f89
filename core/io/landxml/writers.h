#pragma once

#include "core/io/landxml/xml.h"
#include "core/track/track.h"

namespace yardwright::landxml {

/// The fewest digits that read back exactly.
inline std::string exact(double value) {
    return fmt::format("{}", value + 0.0);
}

/// Whether LandXML has no one element for this: a cut transition other than a clothoid, a transition that changes
/// hand, or a curve that turns too far for its points to define it.
bool needsPieces(const PlanElement& element);

/// Halves an element until each piece can be written, with clothoids standing in for other transitions.
void appendPieces(std::vector<PlanElement>& pieces, const PlanElement& element);

XmlElement coordGeomXml(const Track& track);

} // namespace yardwright::landxml
