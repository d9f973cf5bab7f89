#include "core/io/osm/junctions.h"

namespace yardwright::osm {
namespace {

/// The most, in radians, that a track may turn at one node, or a branch lead away from its parent.
constexpr double sharpestTurn = pi / 3.0;

/// Slip roads fit no crossing that is steeper.
constexpr double steepestSlip = pi / 6.0;

class Joiner {
public:
    Joiner(RailGraph& graph, Remarks& remarks) : graph_(graph), remarks_(remarks) {
        for (std::size_t leg = 0; leg < graph.legs.size(); ++leg) {
            headings_.push_back(graph.headingOf(leg));
        }
    }

    Junctions run() {
        for (node_ = 0; node_ < graph_.legsAt.size(); ++node_) {
            const std::size_t count = legs().size();
            const std::string_view kind = tags()["railway"];
            if (kind == "switch" && (count == 1 || count == 2)) {
                remark(translated("left out switches that have fewer than three legs"));
            } else if (kind == "railway_crossing" && count > 0 && count < 4) {
                remark(translated("left out crossings that have fewer than four legs"));
            } else if (kind == "buffer_stop" && count > 2) {
                remark(translated("left out buffer stops that stand on a junction"));
            }
            if (kind == "buffer_stop" && (count == 1 || count == 2)) {
                placeStops();
            } else if (count == 2) {
                joinTwo();
            } else if (count > 2 && !(count == 4 && joinAsCross())) {
                joinAsForks();
            }
        }
        return std::move(junctions_);
    }

private:
    [[nodiscard]] const std::vector<std::size_t>& legs() const { return graph_.legsAt[node_]; }
    [[nodiscard]] const Tags& tags() const { return graph_.extract.nodes[node_].tags; }
    void remark(std::string_view kind) { remarks_.add(kind, graph_.titleOf(node_)); }

    /// From one leg's direction to the other's, positive to the left.
    [[nodiscard]] double angleFrom(std::size_t one, std::size_t other) const {
        return wrapAngle(headings_[other] - headings_[one]);
    }

    /// Of a vehicle that comes in by one leg and leaves by the other.
    [[nodiscard]] double turnBetween(std::size_t one, std::size_t other) const {
        return pi - std::abs(angleFrom(one, other));
    }

    void pair(std::size_t one, std::size_t other) {
        graph_.legs[one].through = other;
        graph_.legs[other].through = one;
    }

    /// The metres to the open end that a leg leads to, if it does without a junction.
    [[nodiscard]] std::optional<double> runToEnd(std::size_t leg) const {
        double run = graph_.lengthOf(leg);
        while (graph_.legsAt[graph_.endOf(leg)].size() == 2 && graph_.endOf(leg) != node_) {
            const std::vector<std::size_t>& both = graph_.legsAt[graph_.endOf(leg)];
            leg = both[0] == reverseOf(leg) ? both[1] : both[0];
            run += graph_.lengthOf(leg);
        }
        return graph_.legsAt[graph_.endOf(leg)].size() == 1 ? std::optional(run) : std::nullopt;
    }

    /// Track often runs on for some metres behind a stop, for it to slide on. The stop faces away from that.
    void placeStops() {
        const double endless = std::numeric_limits<double>::infinity();
        double longest = 0.0;
        for (const std::size_t leg : legs()) {
            longest = std::max(longest, runToEnd(leg).value_or(endless));
        }
        for (const std::size_t leg : legs()) {
            if (runToEnd(leg).value_or(endless) == longest) {
                junctions_.stops.push_back(leg);
            }
        }
    }

    void joinTwo() {
        const std::size_t one = legs()[0];
        const std::size_t other = legs()[1];
        const std::optional<double> gauge = gaugeOf(graph_.wayTags(one));
        const std::optional<double> next = gaugeOf(graph_.wayTags(other));
        if (turnBetween(one, other) > sharpestTurn) {
            if (tags()["railway"] != "switch") {
                remark(translated("left unconnected where track turns by more than 60°"));
            }
        } else if (gauge && next && gauge != next) {
            junctions_.seams.push_back({one, other});
        } else {
            pair(one, other);
        }
    }

    bool joinAsCross() {
        std::vector<std::size_t> round = legs();
        std::ranges::sort(round, {}, [this](std::size_t leg) { return headings_[leg]; });
        if (std::max(turnBetween(round[0], round[2]), turnBetween(round[1], round[3])) > sharpestTurn) {
            return false;
        }
        pair(round[0], round[2]);
        pair(round[1], round[3]);
        Slips slips = Slips::None;
        if (tags()["railway"] == "switch") {
            slips = tags()["railway:switch"] == "single_slip" ? Slips::Left : Slips::Both;
        }
        if (slips != Slips::None && std::abs(std::remainder(angleFrom(round[0], round[1]), pi)) > steepestSlip) {
            remark(translated("made plain diamonds of switches whose tracks cross at more than 30°"));
            slips = Slips::None;
        } else if (slips == Slips::Left) {
            remark(translated("guessed the side of the slip road, which the map does not give for single slips"));
        }
        junctions_.crosses.push_back({round[0], round[1], slips});
        return true;
    }

    /// How unlike one track two legs are, in radians of turn. The tags outweigh the noise of a map, but not a corner.
    [[nodiscard]] double misfitOf(std::size_t one, std::size_t other) const {
        const Tags& ours = graph_.wayTags(one);
        const Tags& theirs = graph_.wayTags(other);
        double misfit = turnBetween(one, other);
        misfit += gaugeOf(ours) != gaugeOf(theirs) ? 0.5 : 0.0;
        misfit += ours["service"].empty() != theirs["service"].empty() ? 0.25 : 0.0;
        misfit += (ours["service"] == "crossover") != (theirs["service"] == "crossover") ? 0.15 : 0.0;
        misfit += ours["ref"] != theirs["ref"] ? 0.05 : 0.0;
        const std::string_view side = tags()["railway:turnout_side"];
        if (legs().size() == 3 && (side == "left" || side == "right")) {
            const std::size_t branch = legs()[0] + legs()[1] + legs()[2] - one - other;
            misfit += (angleFrom(nearerTo(branch, one, other), branch) > 0.0) != (side == "left") ? 0.12 : 0.0;
        }
        return misfit;
    }

    [[nodiscard]] std::size_t nearerTo(std::size_t leg, std::size_t one, std::size_t other) const {
        return std::abs(angleFrom(one, leg)) < std::abs(angleFrom(other, leg)) ? one : other;
    }

    void joinAsForks() {
        constexpr std::size_t mostLegs = 12; // A turntable has more, and joins none of them.
        std::optional<std::pair<std::size_t, std::size_t>> best;
        for (std::size_t i = 0; i < legs().size() && legs().size() <= mostLegs; ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                const std::size_t one = legs()[i];
                const std::size_t other = legs()[j];
                if (turnBetween(one, other) <= sharpestTurn &&
                    (!best || misfitOf(one, other) < misfitOf(best->first, best->second))) {
                    best = {one, other};
                }
            }
        }
        if (!best || tags()["railway"] == "turntable") {
            remark(translated("left unconnected where no switch can join the legs"));
            return;
        }
        pair(best->first, best->second);
        for (const std::size_t leg : legs()) {
            if (graph_.legs[leg].through != noLeg) {
                continue;
            }
            // The third leg of a clipped diamond leads across, and not onto the other track.
            const std::size_t beside = nearerTo(leg, best->first, best->second);
            if (std::abs(angleFrom(beside, leg)) > sharpestTurn) {
                remark(translated("left unconnected where no switch can join the legs"));
            } else if (tags()["railway"] != "railway_crossing") {
                junctions_.forks.push_back({leg, beside});
            }
        }
        if (legs().size() == 3 && tags()["railway:switch"].ends_with("_slip")) {
            remark(translated("made turnouts of slips that have only three legs"));
        }
    }

    RailGraph& graph_;
    Remarks& remarks_;
    std::vector<double> headings_; ///< By leg.
    std::size_t node_ = 0;         ///< The one being joined.
    Junctions junctions_;
};

} // namespace

std::optional<double> gaugeOf(const Tags& way) {
    const double metres = way.number("gauge").value_or(0.0) / 1000.0;
    const Range& possible = fieldOf<Track>("gauge").info.range;
    return metres >= possible.least && metres <= possible.most ? std::optional(metres) : std::nullopt;
}

Junctions joinLegs(RailGraph& graph, Remarks& remarks) {
    return Joiner(graph, remarks).run();
}

} // namespace yardwright::osm
