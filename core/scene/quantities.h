#pragma once

#include "core/scene/scene.h"

namespace yardwright {

/// One line of a bill of quantities.
struct Quantity {
    std::string item; ///< Such as "track" or "turnout". Scripts rely on these words.
    std::string type; ///< A class of track, a type of turnout, or empty.
    double amount = 0.0;
    Unit unit = Unit::None; ///< Metres, or None for a count.

    bool operator==(const Quantity&) const = default;
};

/// Metres of track by class, which include the legs of turnouts; then equipment and vehicles by type.
std::vector<Quantity> quantitiesOf(const Scene& scene);

/// How many wagons of a length, over their couplers, stand in so many metres.
std::size_t capacityOf(double usableLength, double wagonLength);

} // namespace yardwright
