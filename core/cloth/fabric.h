#pragma once

#include "core/base/fields.h"

namespace yardwright {

/// What a cloth is made of. No figure depends on how fine the grid is.
struct Fabric {
    std::string name = translatable("PVC tarpaulin");
    double weight = 0.65;              ///< kg/m².
    double stretchStiffness = 200'000; ///< N for each metre of width, at a strain of 1.
    double shearStiffness = 300.0;     ///< The same for a shear of 1 rad.
    double bendStiffness = 1e-3;       ///< N·m.
    double springDamping = 0.1;        ///< As a share of what would just stop a spring from swinging.
    double friction = 0.6;
    double restitution = 0.0;
    double drag = 1.2; ///< The coefficient for air that meets it square on.

    bool operator==(const Fabric&) const = default;
};

template <>
const Fields<Fabric>& fieldsOf();

/// Materials to choose from. The first is the usual one.
const std::vector<Fabric>& usualFabrics();

} // namespace yardwright
