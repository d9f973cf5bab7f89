// Where people wait for trains.
#pragma once

#include "core/crowd/site/goals.h"

namespace yardwright::crowd {

/// The places of one line at a door, from the platform's edge inwards.
using File = std::vector<Point>;

/// A train's door, and the part of the platform before it.
struct Doorway {
    Point step; ///< Where someone stands who has just got off.
    Point inward;
    float width = 0.0F;

    /// Left and right in turn. Those after the first two lie further out, and are for when these are full.
    std::vector<File> files;

    /// Leads along the back of the platform to the aisle between the files. Empty where nobody boards.
    RouteField field;

    [[nodiscard]] std::size_t placeCount() const;
};

/// A platform's doorways.
struct Quay {
    std::uint32_t deck = 0;
    std::vector<std::vector<Doorway>> patterns; ///< Trains that stop alike share one. Blocked doors are left out.
    std::vector<std::uint32_t> patternOfCall;

    [[nodiscard]] const std::vector<Doorway>& doorwaysOf(std::size_t call) const {
        return patterns[patternOfCall[call]];
    }
};

Quay quayOf(const Berth& berth, const Ground& ground, const Goal& platform, float queuePitch);

/// Marches the field of each doorway.
void addRoutes(Quay& quay, const Berth& berth, const Ground& ground);

} // namespace yardwright::crowd
