#pragma once

#include "core/base/progress.h"
#include "core/crowd/problems.h"
#include "core/crowd/site/inlet.h"
#include "core/crowd/site/quay.h"

namespace yardwright::crowd {

/// The distances at which the walking model acts, in metres.
struct Reaches {
    float radius = 0.0F; ///< Of a body.
    float sight = 0.0F;  ///< Between the centres of two people.
    float touch = 0.0F;  ///< From a centre to a wall.
};

/// All of a run that does not change, and does not depend on the seed.
class Site {
public:
    Site(Scenario source, Layout layout);

    Scenario scenario;
    Reaches reaches;
    Ground ground;
    Goals goals;
    std::vector<Inlet> inlets; ///< One for each source.
    std::vector<Quay> quays;   ///< One for each berth.
};

/// Builds a site as far as its problems allow, without the routes to doors. It is whole if no problem stops the run
/// and the work was not cancelled.
std::shared_ptr<Site> surveySite(const Scenario& scenario, std::vector<Problem>& problems, const Progress& progress);

} // namespace yardwright::crowd
