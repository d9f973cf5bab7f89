#pragma once

#include "core/track/track.h"

namespace yardwright {

/// A rail brake.
struct Retarder {
    Id id = Id::None;
    std::string name;
    Id track = Id::None;
    double distance = 0.0; ///< Of its middle.
    double length = 12.0;

    [[nodiscard]] Interval extent() const { return Interval{distance, distance}.grown(length / 2.0); }

    bool operator==(const Retarder&) const = default;
};

template <>
const Fields<Retarder>& fieldsOf();

} // namespace yardwright
