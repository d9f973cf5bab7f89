#include "core/scene/crowd_validation.h"

#include "core/crowd/limits.h"
#include "core/track/limits.h"

namespace yardwright {

Result<void> validatePoints(const std::vector<Vec2*>& points) {
    for (const Vec2* point : points) {
        if (!point->allFinite() || point->cwiseAbs().maxCoeff() > coordinateRange.most) {
            return fail("the point ({}, {}) lies more than {} m from the origin", point->x(), point->y(),
                        coordinateRange.most);
        }
    }
    return {};
}

Result<void> validateClosures(const std::vector<Interval>& closed) {
    double earliest = 0.0;
    for (const Interval& times : closed) {
        if (!(times.from >= earliest && times.to >= times.from && times.to <= crowd::longestRun)) {
            return fail("closing times must be in order and apart, from 0 to {} s; {} to {} s is not",
                        crowd::longestRun, times.from, times.to);
        }
        earliest = times.to;
    }
    return {};
}

} // namespace yardwright
