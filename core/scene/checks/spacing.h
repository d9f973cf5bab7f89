#pragma once

#include "core/geometry/corridor.h"
#include "core/scene/checks/finding.h"
#include "core/track/centre_line.h"

namespace yardwright {

/// A track, with the chords by which it is searched.
struct LinedTrack {
    const Track& track;
    const CentreLine& line;
    const Corridor& corridor; ///< Over the same chords.
};

/// How far apart two tracks can lie and still be too close.
double spacingReach(const RuleSet& rules);

/// Finds where two tracks run beside each other, pass, or end too close. Tracks that only draw together, as they do
/// towards a turnout or a diamond, are the business of fouling points. The findings are on the second.
void checkSpacing(const Scene& scene, const LinedTrack& first, const LinedTrack& second,
                  std::vector<Finding>& findings);

} // namespace yardwright
