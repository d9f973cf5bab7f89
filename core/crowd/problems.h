#pragma once

#include "core/crowd/scenario.h"

namespace yardwright::crowd {

/// Something in a scenario that stops a run, or that its author will hardly have meant.
struct Problem {
    std::string rule; ///< Such as "crowd-unreachable". Scripts rely on these names.
    bool stopsRun = true;
    Id object = Id::None;
    std::string message; ///< Does not name the object.
    Vec3 position = Vec3::Zero();
    double value = 0.0;
    double limit = 0.0;
};

/// Invalid shapes, things off the floor, places that cannot be reached, and more people than fit. It lays out the
/// floors and routes, which takes seconds for a town, so an editor calls it off the GUI thread.
std::vector<Problem> problemsOf(const Scenario& scenario);

} // namespace yardwright::crowd
