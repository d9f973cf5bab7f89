#include "core/io/osm/levels.h"

#include "core/base/disjoint_sets.h"
#include "core/scene/edits/settle.h"
#include "core/track/limits.h"

#include <queue>

namespace yardwright::osm {
namespace {

// In metres, and gradients as ratios.
constexpr double flyoverHeight = 7.0;
constexpr double usualRamp = 0.025;
constexpr double steepestRamp = 0.08;
constexpr double shortestRamp = 20.0;
constexpr double longestTangent = 30.0; ///< Of a vertical curve.
constexpr double beforeToe = 15.0;

/// A flyover that would lift more junctions than this is more likely a line that dives under a yard. The ground is
/// a plane, so that cannot be shown, and the yard is better left level than set on a hill that is not there.
constexpr std::size_t mostLifted = 12;

/// A stretch of track that stays level.
struct Landing {
    Id track = Id::None;
    Interval extent;
    std::size_t number = 0;
};

struct Flyover {
    std::size_t upper = 0; ///< Landings.
    std::size_t lower = 0;
    std::string title;
};

/// Adds the points of a straight slope between two level stretches, with its curves inside its own extent.
void addSlope(std::vector<GradientPoint>& points, const Interval& extent, double from, double to) {
    if (std::abs(to - from) > samePlace) {
        const double tangent = std::min(longestTangent, extent.length() / 8.0);
        const Interval slope = extent.grown(-tangent);
        const double radius = std::floor(1.9 * tangent * slope.length() / std::abs(to - from));
        const double held = std::min(radius, 1e5);
        points.insert(points.end(), {{slope.from, from, held}, {slope.to, to, held}});
    }
}

/// Goes down to the ground between two landings if there is room, and otherwise straight from one to the other.
void addRamps(std::vector<GradientPoint>& points, const Interval& gap, double from, double to) {
    const auto lengthFor = [](double level) { return level > 0.0 ? level / usualRamp + 2.0 * longestTangent : 0.0; };
    const double leastOnGround = from > 0.0 && to > 0.0 ? 200.0 : 0.0;
    if (lengthFor(from) + lengthFor(to) + leastOnGround < gap.length()) {
        addSlope(points, {gap.from, gap.from + lengthFor(from)}, from, 0.0);
        addSlope(points, {gap.to - lengthFor(to), gap.to}, 0.0, to);
    } else {
        addSlope(points, gap, from, to);
    }
}

/// Landings that belong together, or leave no room for a ramp between them, make a terrace with one level.
class Terraces {
public:
    explicit Terraces(const Scene& scene) : scene_(scene) {
        const auto endOf = [&scene](const Port& port) {
            return TrackSpot{port.track, distanceOf(scene.tracks.at(port.track), port.side)};
        };
        for (const auto& track : scene.tracks) {
            for (const Side side : bothSides) {
                add(endOf({track->id, side}), 0.0, 0.0);
            }
        }
        for (const auto& turnout : scene.turnouts) {
            const double reach = 2.0 * turnout->type.length(); // The tracks share their ballast about so far.
            ties_.emplace_back(
                add({turnout->parent, turnout->distance}, -turnout->sign() * beforeToe, turnout->sign() * reach),
                add(endOf(turnout->branch), -reach, reach));
        }
        for (const auto& diamond : scene.diamonds) {
            constexpr double reach = 35.0;
            ties_.emplace_back(add(diamond->firstSpot(), -reach, reach), add(diamond->secondSpot(), -reach, reach));
        }
        for (const auto& joint : scene.joints) {
            ties_.emplace_back(add(endOf(joint->first), 0.0, 0.0), add(endOf(joint->second), 0.0, 0.0));
        }
        for (const auto& platform : scene.platforms) {
            add({platform->track}, platform->from, platform->to);
        }
    }

    std::size_t add(const TrackSpot& spot, double from, double to) {
        const Interval whole{0.0, scene_.tracks.at(spot.track).length()};
        landings_.push_back(
            {spot.track, Interval::between(spot.distance + from, spot.distance + to).within(whole), landings_.size()});
        return landings_.back().number;
    }

    /// Call after the last `add`.
    void connect() {
        groups_ = DisjointSets(landings_.size());
        levels_.resize(landings_.size());
        ramps_.resize(landings_.size());
        for (const auto& [one, other] : ties_) {
            groups_.merge(one, other);
        }
        std::ranges::sort(landings_, {}, [](const Landing& each) { return std::pair(each.track, each.extent.from); });
        std::vector<Landing> merged;
        for (const Landing& landing : landings_) {
            if (!merged.empty() && merged.back().track == landing.track &&
                landing.extent.from < merged.back().extent.to + shortestRamp) {
                merged.back().extent.to = std::max(merged.back().extent.to, landing.extent.to);
                groups_.merge(merged.back().number, landing.number);
            } else {
                merged.push_back(landing);
            }
        }
        landings_ = std::move(merged);
        junctions_.resize(levels_.size());
        for (const auto& tie : ties_) {
            ++junctions_[groups_.groupOf(tie.first)];
        }
        for (std::size_t i = 1; i < landings_.size(); ++i) {
            if (landings_[i - 1].track == landings_[i].track) {
                const std::size_t one = groups_.groupOf(landings_[i - 1].number);
                const std::size_t other = groups_.groupOf(landings_[i].number);
                const double gap = landings_[i].extent.from - landings_[i - 1].extent.to;
                const double run = gap - 2.0 * std::min(longestTangent, gap / 8.0);
                ramps_[one].emplace_back(other, run);
                ramps_[other].emplace_back(one, run);
            }
        }
    }

    [[nodiscard]] double levelOf(std::size_t landing) { return levels_[groups_.groupOf(landing)]; }
    [[nodiscard]] bool isClear(const Flyover& flyover) {
        return levelOf(flyover.upper) > levelOf(flyover.lower) + flyoverHeight - samePlace;
    }

    /// Does nothing if the two tracks are connected too closely for any ramp, or too much would rise.
    void raise(const Flyover& flyover) {
        const double level = levelOf(flyover.lower) + flyoverHeight;
        const std::map<std::size_t, double> runs = runsFrom(groups_.groupOf(flyover.upper), level / usualRamp);
        const auto below = runs.find(groups_.groupOf(flyover.lower));
        const double run = below == runs.end() ? level / usualRamp : below->second;
        if (run * steepestRamp < flyoverHeight) {
            return;
        }
        const double gradient = std::max(usualRamp, flyoverHeight / run);
        std::size_t lifted = 0;
        for (const auto& [terrace, away] : runs) {
            lifted += gradient * away < level ? junctions_[terrace] : 0;
        }
        if (lifted > mostLifted) {
            return;
        }
        for (const auto& [terrace, away] : runs) {
            levels_[terrace] = std::max(levels_[terrace], std::floor(100.0 * (level - gradient * away) + 1e-6) / 100.0);
        }
    }

    void applyTo(Scene& draft) {
        std::vector<GradientPoint> points;
        for (std::size_t i = 0; i < landings_.size(); ++i) {
            const Landing& landing = landings_[i];
            const double level = levelOf(landing.number);
            if (points.empty()) {
                points.push_back({0.0, level});
            } else {
                const Landing& before = landings_[i - 1];
                addRamps(points, {before.extent.to, landing.extent.from}, levelOf(before.number), level);
            }
            if (i + 1 == landings_.size() || landings_[i + 1].track != landing.track) {
                Track track = draft.tracks.at(landing.track);
                points.push_back({track.length(), level});
                track.profile = Profile(std::exchange(points, {}));
                draft.tracks.put(std::move(track));
            }
        }
    }

private:
    /// The metres of ramp that there is room for on the way to each terrace within reach.
    [[nodiscard]] std::map<std::size_t, double> runsFrom(std::size_t start, double reach) const {
        using Step = std::pair<double, std::size_t>;
        std::map<std::size_t, double> runs;
        std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
        for (open.emplace(0.0, start); !open.empty() && open.top().first < reach;) {
            const auto [run, terrace] = open.top();
            open.pop();
            if (runs.emplace(terrace, run).second) {
                for (const auto& [next, length] : ramps_[terrace]) {
                    open.emplace(run + length, next);
                }
            }
        }
        return runs;
    }

    const Scene& scene_;
    std::vector<Landing> landings_;
    std::vector<std::pair<std::size_t, std::size_t>> ties_;
    DisjointSets groups_{0};
    std::vector<std::size_t> junctions_;                             ///< By terrace.
    std::vector<double> levels_;                                     ///< By terrace.
    std::vector<std::vector<std::pair<std::size_t, double>>> ramps_; ///< By terrace: to which other, and how long.
};

std::vector<Flyover> flyoversOf(const Scene& scene, const Chords& chords, Terraces& terraces) {
    std::vector<Flyover> flyovers;
    for (const Chord& upper : chords.all) {
        for (const std::size_t other : chords.index.meeting(boxOf(upper.segment))) {
            const Chord& lower = chords.all[other];
            if (lower.layer >= upper.layer || contactOf(upper.segment, lower.segment) != Contact::Cross) {
                continue;
            }
            // The deck reaches as far as the tracks are within a vehicle's width and a wall of each other.
            const double slant = std::abs(cross(upper.run().normalized(), lower.run().normalized()));
            const double reach = std::min(5.0 / slant, 60.0);
            const Vec2 point = commonPoint(upper.segment, lower.segment);
            flyovers.push_back({terraces.add({upper.track, upper.distanceAt(point)}, -reach, reach),
                                terraces.add({lower.track, lower.distanceAt(point)}, -reach, reach),
                                translated("{} over {}", nameOf(scene, upper.track), nameOf(scene, lower.track))});
        }
    }
    return flyovers;
}

void shareEqualLevels(Scene& scene) {
    for (const auto& old : Table(scene.turnouts)) {
        const Track& branch = scene.tracks.at(old->branch.track);
        const Profile shared = levelsFromToe(*old, scene.tracks.at(old->parent), branch.length());
        Turnout turnout = *old;
        turnout.sharesLevels = greatestDifference(shared, profileFrom(branch, old->branch.side)) < samePlace;
        scene.turnouts.put(std::move(turnout));
    }
}

} // namespace

void raiseFlyovers(Scene& scene, const Chords& chords, Remarks& remarks) {
    Terraces terraces(scene);
    const std::vector<Flyover> flyovers = flyoversOf(scene, chords, terraces);
    terraces.connect();
    // Raising one track can spoil the headroom of another over it. Few places have more than three levels.
    constexpr int rounds = 3;
    for (int round = 0; round < rounds; ++round) {
        for (const Flyover& flyover : flyovers) {
            if (!terraces.isClear(flyover)) {
                terraces.raise(flyover);
            }
        }
    }
    for (const Flyover& flyover : flyovers) {
        remarks.add(terraces.isClear(flyover)
                        ? translated("assumed {} between the rails, and ramps, where one track passes over another",
                                     formatQuantity(flyoverHeight, Unit::Metres))
                        : translated("left level where one track passes over another, as ramps would not fit or would "
                                     "lift a whole yard"),
                    flyover.title);
    }
    terraces.applyTo(scene);
    shareEqualLevels(scene);
}

} // namespace yardwright::osm
