#pragma once

#include "core/track/track_parts.h"

namespace yardwright {

/// How distances change with a traced plan. What lies on a vertex stays on it, even if that has moved, and what lies on
/// a straight that is as it was stays where it is.
class VertexMap {
public:
    /// `otherwise` serves beyond the first and last vertices that the plans have in common.
    VertexMap(const Alignment& before, const Alignment& after, const DistanceMap& otherwise);

    double operator()(double distance) const;

private:
    std::vector<std::pair<double, double>> anchors_; ///< Before and after; both rise.
    DistanceMap otherwise_;
};

} // namespace yardwright
