#include "core/io/osm/strokes.h"

#include "core/track/limits.h"

namespace yardwright::osm {
namespace {

/// Metres after which a track gets a joint at its next plain node.
constexpr double longestStroke = 20e3;

/// A plain node that lies closer than this to its neighbour, in metres, would only make two sharp kinks.
constexpr double shortestStraight = 0.5;

/// The most metres of track behind a buffer stop that count as part of the stop.
constexpr double longestOverrun = 20.0;

class Stroker {
public:
    Stroker(RailGraph& graph, Junctions& junctions, Remarks& remarks)
        : graph_(graph), junctions_(junctions), remarks_(remarks), taken_(graph.legs.size() / 2) {
        strokes_.places.resize(graph.legs.size());
    }

    Strokes run() {
        for (std::size_t leg = 0; leg < graph_.legs.size(); ++leg) {
            if (graph_.legs[leg].through == noLeg) {
                follow(leg);
            }
        }
        // Only rings are left. Their seams go at plain nodes, if they have any.
        for (const bool anywhere : {false, true}) {
            for (std::size_t leg = 0; leg < graph_.legs.size(); ++leg) {
                if (!taken_[leg / 2] && (anywhere || isPlain(graph_.legs[leg].node))) {
                    cut(leg);
                    follow(leg);
                }
            }
        }
        return std::move(strokes_);
    }

private:
    [[nodiscard]] bool isPlain(std::size_t node) const { return graph_.legsAt[node].size() == 2; }

    void cut(std::size_t leg) {
        const std::size_t other = std::exchange(graph_.legs[leg].through, noLeg);
        graph_.legs[other].through = noLeg;
        junctions_.seams.push_back({other, leg});
    }

    void follow(std::size_t leg) {
        std::vector<std::size_t> legs;
        double length = 0.0;
        while (leg != noLeg && !taken_[leg / 2]) {
            if (length > longestStroke && isPlain(graph_.legs[leg].node)) {
                cut(leg);
                add(std::exchange(legs, {}));
                length = 0.0;
            }
            taken_[leg / 2] = true;
            legs.push_back(leg);
            length += graph_.lengthOf(leg);
            leg = graph_.legs[reverseOf(leg)].through;
        }
        if (!legs.empty() && !(length < longestOverrun && liesBehindStop(legs))) {
            add(std::move(legs));
        }
    }

    bool liesBehindStop(const std::vector<std::size_t>& legs) {
        const bool plain = std::all_of(legs.begin() + 1, legs.end(),
                                       [this](std::size_t leg) { return isPlain(graph_.legs[leg].node); });
        for (const auto& [leg, far] : {std::pair(legs.front(), graph_.endOf(legs.back())),
                                       std::pair(reverseOf(legs.back()), graph_.legs[legs.front()].node)}) {
            const std::size_t node = graph_.legs[leg].node;
            const auto isStop = [this](std::size_t at) {
                return graph_.extract.nodes[at].tags["railway"] == "buffer_stop";
            };
            if (plain && isStop(node) && isPlain(node) && graph_.legsAt[far].size() == 1 && !isStop(far) &&
                std::ranges::count(junctions_.stops, leg) == 0) {
                remarks_.add(translated("left out the few metres of track behind buffer stops"), graph_.titleOf(node));
                return true;
            }
        }
        return false;
    }

    /// Whether the node at the end of a leg can go, given the last one that stays.
    [[nodiscard]] bool isSpare(const Vec2& last, std::size_t leg, std::size_t next) const {
        const Vec2& point = graph_.pointOf(graph_.endOf(leg));
        const Vec2& ahead = graph_.pointOf(graph_.endOf(next));
        const double turn = wrapAngle(headingOf(ahead - point) - headingOf(point - last));
        const bool nextStays = !isPlain(graph_.endOf(next)) || graph_.legs[reverseOf(next)].through == noLeg;
        const bool close =
            (point - last).norm() < shortestStraight || (nextStays && (ahead - point).norm() < shortestStraight);
        // A kink too slight to be a corner could not be dragged, and would be lost by the first edit nearby.
        const bool inLine = std::abs(turn) <= leastKink && std::abs(turn) * (point - last).norm() < 0.1;
        return isPlain(graph_.endOf(leg)) && (close || inLine) && (ahead - last).norm() > shortestTrack;
    }

    void add(std::vector<std::size_t> legs) {
        // It runs as most of its ways do.
        if (2 * std::ranges::count_if(legs, [](std::size_t leg) { return leg % 2 == 1; }) > std::ssize(legs)) {
            std::ranges::reverse(legs);
            std::ranges::transform(legs, legs.begin(), reverseOf);
        }
        const std::size_t stroke = strokes_.all.size();
        std::vector<PlanElement> elements;
        Vec2 last = graph_.pointOf(graph_.legs[legs.front()].node);
        double lastDistance = 0.0;
        double distance = 0.0;
        for (std::size_t i = 0; i < legs.size(); ++i) {
            strokes_.places[legs[i]] = {stroke, distance, 1.0};
            const Vec2 run = graph_.pointOf(graph_.endOf(legs[i])) - last;
            distance = lastDistance + run.norm();
            strokes_.places[reverseOf(legs[i])] = {stroke, distance, -1.0};
            if (i + 1 == legs.size() || !isSpare(last, legs[i], legs[i + 1])) {
                elements.push_back({{last, headingOf(run)}, run.norm()});
                last = graph_.pointOf(graph_.endOf(legs[i]));
                lastDistance = distance;
            }
        }
        strokes_.all.push_back({std::move(legs), Alignment(std::move(elements))});
    }

    RailGraph& graph_;
    Junctions& junctions_;
    Remarks& remarks_;
    std::vector<bool> taken_; ///< By straight.
    Strokes strokes_;
};

} // namespace

Strokes strokesOf(RailGraph& graph, Junctions& junctions, Remarks& remarks) {
    return Stroker(graph, junctions, remarks).run();
}

} // namespace yardwright::osm
