#include "core/scene/routes.h"

#include "core/track/limits.h"

#include <queue>

namespace yardwright {
namespace {

/// The edge from the end by which it is entered.
RouteStep stepFrom(const TrackGraph& graph, const EdgeEnd& entry) {
    const GraphEdge& edge = graph.edges[entry.edge];
    return entry.side == Side::Start ? RouteStep{edge, edge.extent.from, edge.extent.to}
                                     : RouteStep{edge, edge.extent.to, edge.extent.from};
}

EdgeEnd farEndOf(const EdgeEnd& entry) {
    return {entry.edge, opposite(entry.side)};
}

/// Dijkstra's search over the ends by which edges are entered.
class RouteSearch {
public:
    RouteSearch(const TrackGraph& graph, double trainLength)
        : graph_(graph), trainLength_(trainLength), visits_(2 * graph.edges.size()), room_(visits_.size(), -1.0) {}

    std::optional<Route> run(const TrackSpot& from, const TrackSpot& to) {
        const std::size_t first = graph_.edgeAt(from);
        const std::size_t last = graph_.edgeAt(to);
        if (first == last) {
            return Route{{{{graph_.edges[first], from.distance, to.distance}}}};
        }
        for (const Side side : bothSides) {
            offer({first, side}, {{0, -std::abs(from.distance - stepFrom(graph_, {first, side}).from)}});
        }
        for (; !waiting_.empty(); waiting_.pop()) {
            if (const auto [cost, entry] = waiting_.top(); cost == visitOf(entry)->cost) {
                leave(entry, cost);
            }
        }
        const auto costOf = [&](Side side) {
            const std::optional<Visit>& visit = visitOf({last, side});
            const double rest = std::abs(to.distance - stepFrom(graph_, {last, side}).from);
            return visit ? Cost{visit->cost.first, visit->cost.second + rest} : Cost{visits_.size(), 0.0};
        };
        const EdgeEnd arrival{last, std::ranges::min(bothSides, {}, costOf)};
        if (!visitOf(arrival)) {
            return std::nullopt;
        }
        Route route = routeTo(arrival);
        route.moves.front().front().from = from.distance;
        route.moves.back().back().to = to.distance;
        return route;
    }

private:
    using Cost = std::pair<std::size_t, double>; ///< Reversals, then metres, up to the entry.

    struct Visit {
        Cost cost;
        std::optional<EdgeEnd> before;
        bool reverses = false;
    };

    static std::size_t indexOf(const EdgeEnd& end) { return 2 * end.edge + (end.side == Side::Start ? 0 : 1); }
    std::optional<Visit>& visitOf(const EdgeEnd& entry) { return visits_[indexOf(entry)]; }

    void offer(const EdgeEnd& entry, const Visit& visit) {
        if (std::optional<Visit>& best = visitOf(entry); !best || visit.cost < best->cost) {
            best = visit;
            waiting_.emplace(visit.cost, entry);
        }
    }

    void leave(const EdgeEnd& entry, Cost cost) {
        cost.second += graph_.edges[entry.edge].extent.length();
        const std::vector<EdgeEnd>& onward = graph_.onwardFrom(farEndOf(entry));
        for (const EdgeEnd& next : onward) {
            offer(next, {cost, entry});
        }
        // The edges on our own side of the node are those onward from the other side.
        if (onward.empty() || graph_.onwardFrom(onward.front()).size() == 1 ||
            roomFrom(roomiestOf(onward)) < trainLength_ - samePlace) {
            return;
        }
        for (const EdgeEnd& back : graph_.onwardFrom(onward.front())) {
            if (back != farEndOf(entry)) {
                offer(back, {{cost.first + 1, cost.second + trainLength_}, entry, true});
            }
        }
    }

    EdgeEnd roomiestOf(const std::vector<EdgeEnd>& entries) {
        return std::ranges::max(entries, {}, [this](const EdgeEnd& entry) { return roomFrom(entry); });
    }

    /// How far a train can run on from an entry, up to its own length.
    double roomFrom(const EdgeEnd& start) {
        std::vector<std::pair<EdgeEnd, bool>> open{{start, false}};
        while (!open.empty()) {
            const auto [entry, expanded] = open.back();
            open.pop_back();
            double& room = room_[indexOf(entry)];
            const double length = graph_.edges[entry.edge].extent.length();
            const std::vector<EdgeEnd>& onward = graph_.onwardFrom(farEndOf(entry));
            if (expanded) {
                for (const EdgeEnd& next : onward) {
                    room = std::max(room, std::min(length + room_[indexOf(next)], trainLength_));
                }
            } else if (room < 0.0) {
                room = std::min(length, trainLength_); // Which is what a loop finds when it comes round.
                open.emplace_back(entry, true);
                for (std::size_t i = 0; i < onward.size() && length < trainLength_; ++i) {
                    open.emplace_back(onward[i], false);
                }
            }
        }
        return room_[indexOf(start)];
    }

    /// The run past the far end of an edge until the train is clear.
    Move drawingClearOf(EdgeEnd entry) {
        Move move;
        for (double rest = trainLength_ / 2.0; rest > samePlace && !graph_.onwardFrom(farEndOf(entry)).empty();) {
            entry = roomiestOf(graph_.onwardFrom(farEndOf(entry)));
            RouteStep step = stepFrom(graph_, entry);
            step.to = step.from - outwardSign(entry.side) * std::min(rest, step.length());
            rest -= step.length();
            move.push_back(step);
        }
        return move;
    }

    Route routeTo(const EdgeEnd& arrival) {
        std::vector<EdgeEnd> entries{arrival};
        while (const std::optional<EdgeEnd> before = visitOf(entries.back())->before) {
            entries.push_back(*before);
        }
        std::ranges::reverse(entries);
        Route route{{Move{}}};
        for (const EdgeEnd& entry : entries) {
            if (const Visit& visit = *visitOf(entry); visit.reverses) {
                Move beyond = drawingClearOf(*visit.before);
                route.moves.back().insert(route.moves.back().end(), beyond.begin(), beyond.end());
                std::ranges::reverse(beyond);
                for (RouteStep& step : beyond) {
                    std::swap(step.from, step.to);
                }
                route.moves.push_back(std::move(beyond));
            }
            route.moves.back().push_back(stepFrom(graph_, entry));
        }
        return route;
    }

    const TrackGraph& graph_;
    double trainLength_;
    std::vector<std::optional<Visit>> visits_;
    std::vector<double> room_; ///< Negative until known.
    std::priority_queue<std::pair<Cost, EdgeEnd>, std::vector<std::pair<Cost, EdgeEnd>>, std::greater<>> waiting_;
};

} // namespace

double Route::length() const {
    double sum = 0.0;
    for (const Move& move : moves) {
        for (const RouteStep& step : move) {
            sum += step.length();
        }
    }
    return sum;
}

Result<void> validateRouteEnds(const Scene& scene, const TrackSpot& from, const TrackSpot& to, double trainLength) {
    for (const TrackSpot& spot : {from, to}) {
        if (const Track& track = scene.tracks.at(spot.track); !Interval{0.0, track.length()}.contains(spot.distance)) {
            return fail("{} runs from 0 to {}", track.name, formatQuantity(track.length(), Unit::Metres));
        }
    }
    return validate({"", translated("A train's length"), Unit::Metres, {0.0, longestTrain}}, trainLength);
}

Result<Route> routeBetween(const Scene& scene, const TrackGraph& graph, const TrackSpot& from, const TrackSpot& to,
                           double trainLength) {
    if (Result<void> valid = validateRouteEnds(scene, from, to, trainLength); !valid) {
        return failure(valid);
    }
    if (std::optional<Route> route = RouteSearch(graph, trainLength).run(from, to)) {
        return std::move(*route);
    }
    if (trainLength > 0.0 && RouteSearch(graph, 0.0).run(from, to)) {
        return fail("A train of {} has no room to reverse on the way from {} to {}",
                    formatQuantity(trainLength, Unit::Metres), nameOf(scene, from.track), nameOf(scene, to.track));
    }
    return fail("No route leads from {} to {}", nameOf(scene, from.track), nameOf(scene, to.track));
}

std::vector<Vec3> lineOf(const Scene& scene, const Move& move, double tolerance) {
    std::vector<Vec3> line;
    for (const RouteStep& step : move) {
        GraphEdge part = step.edge;
        part.extent = Interval::between(step.from, step.to);
        std::vector<Vec3> points = lineOf(scene, part, tolerance);
        if (step.from > step.to) {
            std::ranges::reverse(points);
        }
        line.insert(line.end(), points.begin() + (line.empty() ? 0 : 1), points.end());
    }
    return line;
}

std::vector<std::string> namesAlong(const Scene& scene, const Move& move) {
    std::vector<std::string> names;
    for (const RouteStep& step : move) {
        std::string name = nameOf(scene, step.edge.track == Id::None ? step.edge.diamond : step.edge.track);
        if (names.empty() || names.back() != name) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

} // namespace yardwright
