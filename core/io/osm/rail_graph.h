#pragma once

#include "core/io/osm/extract.h"
#include "core/io/osm/remarks.h"

#include <limits>

namespace yardwright::osm {

inline constexpr std::size_t noLeg = std::numeric_limits<std::size_t>::max();

/// One direction of the straight between two nodes. Legs 2n and 2n + 1 are the two directions of one straight, and
/// the first of them runs as its way does.
struct Leg {
    std::size_t node = 0;        ///< That it leaves.
    std::size_t way = 0;         ///< In `Extract::tracks`.
    std::size_t through = noLeg; ///< The leg of the same node with which it makes one track.
};

inline std::size_t reverseOf(std::size_t leg) {
    return leg ^ 1U;
}

/// The track ways of an extract, joined at their common nodes. Nodes are numbered as in the extract.
struct RailGraph {
    const Extract& extract;
    std::vector<Leg> legs;
    std::vector<std::vector<std::size_t>> legsAt; ///< By node.
    std::vector<std::size_t> standIns;            ///< By node: itself, or one at the same place that took its legs.

    [[nodiscard]] const Vec2& pointOf(std::size_t node) const { return *extract.nodes[node].point; }
    [[nodiscard]] std::size_t endOf(std::size_t leg) const { return legs[reverseOf(leg)].node; }
    [[nodiscard]] const Tags& wayTags(std::size_t leg) const { return extract.tracks[legs[leg].way].tags; }
    [[nodiscard]] double lengthOf(std::size_t leg) const {
        return (pointOf(endOf(leg)) - pointOf(legs[leg].node)).norm();
    }

    /// Over the first few metres, since a short straight of a map can point anywhere.
    [[nodiscard]] double headingOf(std::size_t leg) const;

    /// Such as "node 123", for remarks.
    [[nodiscard]] std::string titleOf(std::size_t node) const;
};

/// No leg has a `through` yet.
RailGraph railGraphOf(const Extract& extract, Remarks& remarks);

} // namespace yardwright::osm
