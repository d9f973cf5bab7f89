#pragma once

#include "core/io/osm/rail_graph.h"
#include "core/track/diamond.h"

namespace yardwright::osm {

/// A leg that branches off a track.
struct Fork {
    std::size_t branch = 0;
    std::size_t beside = 0; ///< The leg of the through track that runs the same way.
};

/// Two tracks through one node, each known by one of its legs.
struct Cross {
    std::size_t first = 0;
    std::size_t second = 0;
    Slips slips = Slips::None;
};

/// Two legs of one node that vehicles pass between, though they belong to different tracks.
struct Seam {
    std::size_t first = 0;
    std::size_t second = 0;
};

struct Junctions {
    std::vector<Fork> forks;
    std::vector<Cross> crosses;
    std::vector<Seam> seams;
    std::vector<std::size_t> stops; ///< The legs at whose nodes buffer stops stand.
};

/// Decides what each node is, by the directions of its legs and then by its tags, and gives legs their `through`.
Junctions joinLegs(RailGraph& graph, Remarks& remarks);

/// Metres, by the way's tag; nothing if that is absent or impossible.
std::optional<double> gaugeOf(const Tags& way);

} // namespace yardwright::osm
