#pragma once

#include "core/io/landxml/context.h"
#include "core/track/track.h"

namespace yardwright::landxml {

// The parts of an Alignment. Each throws a Refusal. Stations count on from the start chainage without a jump.

/// Stations and lengths that differ by less than this, in metres, differ only by rounding.
inline constexpr double stationRounding = 0.01;

/// A Line, Curve or Spiral that ends at its stated end, or none if it has no length. `headingBefore` is where the
/// element before it ended.
std::optional<PlanElement> readPlanElement(Context& context, const XmlElement& xml,
                                           std::optional<double> headingBefore);

struct Plan {
    Alignment alignment;
    std::vector<GradientPoint> levels; ///< Of the elements' ends, if every one has a level.
};

Plan readPlan(Context& context, const XmlElement& coordGeom);

// These need the track's name, plan and start chainage.
Profile readProfile(Context& context, const XmlElement& alignment, const Track& track,
                    const std::vector<GradientPoint>& planLevels);
std::vector<ChainageJump> readChainageJumps(Context& context, const XmlElement& alignment, const Track& track);

/// Sets the track's cant, its pivot and the gauge.
void readCant(Context& context, const XmlElement& cant, Track& track);

} // namespace yardwright::landxml
