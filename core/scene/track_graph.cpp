#include "core/scene/track_graph.h"

#include "core/track/limits.h"

#include <map>

namespace yardwright {
namespace {

/// Cuts the tracks into edges, each cut with a node of its own, and then merges the nodes that lie together.
class GraphBuilder {
public:
    explicit GraphBuilder(const Scene& scene) : scene_(scene) {}

    TrackGraph build() {
        cutTracks();
        for (const auto& joint : scene_.joints) {
            merge(wayInto(joint->first), wayInto(joint->second).opposed());
        }
        for (const auto& turnout : scene_.turnouts) {
            merge(wayInto(turnout->branch), wayAt({turnout->parent, turnout->distance}, turnout->sign()));
        }
        TrackGraph graph;
        std::vector<std::size_t> numbers(cuts_.size());
        for (std::size_t cut = 0; cut < cuts_.size(); ++cut) {
            if (cuts_[cut].sameAs.cut == cut) {
                numbers[cut] = graph.nodes.size();
                const TrackSpot& spot = cuts_[cut].spot;
                graph.nodes.push_back({pointAt(scene_.tracks.at(spot.track), spot.distance).position});
            }
        }
        const auto add = [&](GraphEdge edge, Way start, Way end) {
            start = resolved(start);
            end = resolved(end);
            edge.from = numbers[start.cut];
            edge.to = numbers[end.cut];
            graph.nodes[edge.from].sides.at(start.rising ? 1 : 0).push_back({graph.edges.size(), Side::Start});
            graph.nodes[edge.to].sides.at(end.rising ? 1 : 0).push_back({graph.edges.size(), Side::End});
            graph.edges.push_back(edge);
        };
        for (std::size_t cut = 0; cut + 1 < cuts_.size(); ++cut) {
            if (const TrackSpot& spot = cuts_[cut].spot; spot.track == cuts_[cut + 1].spot.track) {
                add({spot.track, {spot.distance, cuts_[cut + 1].spot.distance}}, {cut, true}, {cut + 1, false});
            }
        }
        for (const auto& [key, road] : roads_) {
            add({.extent = {0.0, road.plan.length()}, .diamond = key.first, .road = key.second},
                wayAt(road.from, road.fromSign), wayAt(road.to, -road.toSign));
        }
        return graph;
    }

private:
    /// A direction away from a cut.
    struct Way {
        std::size_t cut = 0;
        bool rising = true;

        [[nodiscard]] Way opposed() const { return {cut, !rising}; }
    };

    struct Cut {
        TrackSpot spot;
        Way sameAs; ///< What its rising way has been merged into; at first itself.
    };

    void cutTracks() {
        std::map<Id, std::vector<double>> wanted;
        for (const auto& turnout : scene_.turnouts) {
            wanted[turnout->parent].push_back(turnout->distance);
        }
        for (const auto& diamond : scene_.diamonds) {
            std::size_t number = 0;
            for (const SlipRoad& road :
                 slipRoadsOf(*diamond, scene_.tracks.at(diamond->first), scene_.tracks.at(diamond->second))) {
                wanted[road.from.track].push_back(road.from.distance);
                wanted[road.to.track].push_back(road.to.distance);
                roads_.emplace(std::pair(diamond->id, number++), road);
            }
        }
        for (const auto& track : scene_.tracks) {
            const auto cutAt = [&](double distance) { cuts_.push_back({{track->id, distance}, {cuts_.size()}}); };
            std::vector<double>& distances = wanted[track->id];
            std::ranges::sort(distances);
            cutAt(0.0);
            for (const double distance : distances) {
                if (distance > cuts_.back().spot.distance + shortestTrack &&
                    distance < track->length() - shortestTrack) {
                    cutAt(distance);
                }
            }
            cutAt(track->length());
        }
    }

    [[nodiscard]] Way wayAt(const TrackSpot& spot, double sign) const {
        const auto onTrack =
            std::ranges::equal_range(cuts_, spot.track, {}, [](const Cut& cut) { return cut.spot.track; });
        const auto nearest = std::ranges::min_element(
            onTrack, {}, [&spot](const Cut& cut) { return std::abs(cut.spot.distance - spot.distance); });
        return {static_cast<std::size_t>(nearest - cuts_.begin()), sign > 0.0};
    }

    [[nodiscard]] Way wayInto(const Port& port) const {
        return wayAt({port.track, distanceOf(scene_.tracks.at(port.track), port.side)}, -outwardSign(port.side));
    }

    [[nodiscard]] Way resolved(Way way) const {
        while (cuts_[way.cut].sameAs.cut != way.cut) {
            way = way.rising ? cuts_[way.cut].sameAs : cuts_[way.cut].sameAs.opposed();
        }
        return way;
    }

    void merge(Way way, Way into) {
        way = resolved(way);
        into = resolved(into);
        if (way.cut != into.cut) {
            cuts_[way.cut].sameAs = way.rising ? into : into.opposed();
        }
    }

    const Scene& scene_;
    std::vector<Cut> cuts_; ///< By track and distance.
    std::map<std::pair<Id, std::size_t>, SlipRoad> roads_;
};

} // namespace

const std::vector<EdgeEnd>& TrackGraph::onwardFrom(const EdgeEnd& exit) const {
    const GraphNode& node = nodes[nodeAt(exit)];
    return node.sides.at(std::ranges::count(node.sides[0], exit) > 0 ? 1 : 0);
}

std::size_t TrackGraph::edgeAt(const TrackSpot& spot) const {
    const auto after = std::ranges::partition_point(edges, [&spot](const GraphEdge& edge) {
        return edge.track != Id::None &&
               std::pair(edge.track, edge.extent.from) <= std::pair(spot.track, std::max(spot.distance, 0.0));
    });
    return static_cast<std::size_t>(after - edges.begin()) - 1;
}

TrackGraph graphOf(const Scene& scene) {
    return GraphBuilder(scene).build();
}

std::vector<Vec3> lineOf(const Scene& scene, const GraphEdge& edge, double tolerance) {
    std::vector<Vec3> line;
    if (const auto track = scene.tracks.find(edge.track)) {
        line.push_back(pointAt(*track, edge.extent.from).position);
        for (const double distance : sampleDistances(*track, tolerance)) {
            if (edge.extent.grown(-shortestTrack).contains(distance)) {
                line.push_back(pointAt(*track, distance).position);
            }
        }
        line.push_back(pointAt(*track, edge.extent.to).position);
        return line;
    }
    const Diamond& diamond = scene.diamonds.at(edge.diamond);
    const Track& first = scene.tracks.at(diamond.first);
    const Track& second = scene.tracks.at(diamond.second);
    const SlipRoad road = slipRoadsOf(diamond, first, second).at(edge.road);
    for (const double distance : road.plan.sampleDistances(tolerance)) {
        const Vec2 point = road.plan.poseAt(distance).point;
        line.emplace_back(point.x(), point.y(),
                          std::lerp(first.profile.levelAt(road.from.distance), second.profile.levelAt(road.to.distance),
                                    distance / road.plan.length()));
    }
    return line;
}

} // namespace yardwright
