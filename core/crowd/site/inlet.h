#pragma once

#include "core/crowd/site/goals.h"

namespace yardwright::crowd {

/// The spots where a source sets people down.
struct Inlet {
    std::uint32_t deck = 0;
    std::uint32_t plan = 0;
    std::vector<Point> spots; ///< With `AtPoints`, in the order of the points, up to the first that is no good.
    float play = 0.0F;        ///< Metres by which a person may stand beside a spot.
    float spacing = 0.0F;     ///< Metres that must be free around a newcomer.

    double floorArea = 0.0;    ///< Square metres inside its shape.
    double joinedArea = 0.0;   ///< The part of that from which the first goal can be reached.
    std::optional<Point> lost; ///< A place on the floor from which it cannot.
};

/// Lays out a triangular lattice with half as many spots again as people, or as dense as it takes to hold them.
Inlet inletOf(const Source& source, const Ground& ground, const Goals& goals, float bodyRadius);

} // namespace yardwright::crowd
