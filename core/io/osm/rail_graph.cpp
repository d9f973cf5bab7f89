#include "core/io/osm/rail_graph.h"

#include "core/base/disjoint_sets.h"

namespace yardwright::osm {
namespace {

/// Neighbouring nodes that are closer than this, in metres, are one.
constexpr double samePoint = 0.05;

/// Calls `visit` with the way and the two nodes of each straight whose ends the file has.
template <typename Visit>
void forEachStraight(const Extract& extract, Visit visit) {
    for (std::size_t way = 0; way < extract.tracks.size(); ++way) {
        const std::vector<OsmId>& nodes = extract.tracks[way].nodes;
        for (std::size_t i = 1; i < nodes.size(); ++i) {
            const std::size_t from = extract.indexOf(nodes[i - 1]);
            const std::size_t to = extract.indexOf(nodes[i]);
            if (extract.nodes[from].point && extract.nodes[to].point) {
                visit(way, from, to);
            }
        }
    }
}

void remarkOnGaps(const Extract& extract, Remarks& remarks) {
    std::vector<bool> absent(extract.nodes.size());
    std::vector<OsmId> clipped;
    for (const Way& way : extract.tracks) {
        bool whole = true;
        for (const OsmId id : way.nodes) {
            const std::size_t node = extract.indexOf(id);
            absent[node] = !extract.nodes[node].point;
            whole = whole && !absent[node];
        }
        if (!whole) {
            clipped.push_back(way.id);
        } else if (way.nodes.size() < 2) {
            remarks.add(translated("left out, for having fewer than two nodes"), translated("way {}", way.id));
        }
    }
    const auto count = std::count(absent.begin(), absent.end(), true);
    for (const OsmId way : clipped) {
        remarks.add(count == 1 ? translated("left out the track to 1 node that the file lacks")
                               : translated("left out the track to {} nodes that the file lacks", count),
                    translated("way {}", way));
    }
}

} // namespace

double RailGraph::headingOf(std::size_t leg) const {
    constexpr double reach = 5.0;
    const Vec2& start = pointOf(legs[leg].node);
    double run = lengthOf(leg);
    while (run < reach && legsAt[endOf(leg)].size() == 2) {
        const std::vector<std::size_t>& both = legsAt[endOf(leg)];
        const std::size_t next = both[0] == reverseOf(leg) ? both[1] : both[0];
        if (run > 1.0 && (pointOf(endOf(next)) - pointOf(endOf(leg))).dot(pointOf(endOf(leg)) - start) <= 0.0) {
            break; // It doubles back.
        }
        leg = next;
        run += lengthOf(leg);
    }
    return yardwright::headingOf(pointOf(endOf(leg)) - start);
}

std::string RailGraph::titleOf(std::size_t node) const {
    return translated("node {}", extract.nodes[node].id);
}

RailGraph railGraphOf(const Extract& extract, Remarks& remarks) {
    remarkOnGaps(extract, remarks);
    RailGraph graph{extract};
    DisjointSets places(extract.nodes.size());
    forEachStraight(extract, [&](std::size_t /*way*/, std::size_t from, std::size_t to) {
        if ((graph.pointOf(places.groupOf(from)) - graph.pointOf(places.groupOf(to))).norm() < samePoint) {
            places.merge(from, to);
        }
    });
    // Of the nodes at one place, a tagged one stands for the others.
    std::vector<std::size_t> chosen(extract.nodes.size());
    for (std::size_t node = 0; node < chosen.size(); ++node) {
        const std::size_t group = places.groupOf(node);
        if (group == node || extract.nodes[chosen[group]].tags["railway"].empty()) {
            chosen[group] = node;
        }
    }
    for (std::size_t node = 0; node < chosen.size(); ++node) {
        graph.standIns.push_back(chosen[places.groupOf(node)]);
    }
    graph.legsAt.resize(extract.nodes.size());
    forEachStraight(extract, [&](std::size_t way, std::size_t from, std::size_t to) {
        from = graph.standIns[from];
        to = graph.standIns[to];
        if (std::ranges::any_of(graph.legsAt[from], [&](std::size_t leg) { return graph.endOf(leg) == to; })) {
            remarks.add(translated("left out where it repeats other track"),
                        translated("way {}", extract.tracks[way].id));
        } else if ((graph.pointOf(from) - graph.pointOf(to)).norm() > samePoint / 4.0) {
            for (const std::size_t node : {from, to}) {
                graph.legsAt[node].push_back(graph.legs.size());
                graph.legs.push_back({node, way});
            }
        }
    });
    return graph;
}

} // namespace yardwright::osm
