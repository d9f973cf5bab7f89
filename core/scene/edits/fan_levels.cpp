#include "core/scene/edits/fan_levels.h"

#include "core/scene/edits/settle.h"
#include "core/scene/fouling.h"
#include "core/scene/network.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Tracks that follow each other through joints, each by the end at which it is entered.
using Line = std::vector<Port>;

Port exitOf(const Port& entry) {
    return {entry.track, opposite(entry.side)};
}

/// `first` up to somewhere in the stretch, and `second` from there on, which differs from it by little.
Profile blended(const Profile& first, const Profile& second, const Interval& stretch, double radius) {
    if (greatestDifference(first, second) < samePlace) {
        return first;
    }
    std::vector<Interval> curves;
    for (const Profile* profile : {&first, &second}) {
        for (std::size_t i = 1; i + 1 < profile->points().size(); ++i) {
            // Smaller breaks only make up such a difference on another track, and need not be kept.
            constexpr double meant = 1e-4;
            if (const VerticalCurve& curve = profile->curve(i);
                std::abs(curve.gradientOut - curve.gradientIn) > meant) {
                curves.push_back(curve.extent().grown(1.0));
            }
        }
    }
    const std::vector<Interval> plain = subtract(stretch, curves);
    Interval ramp = plain.empty() ? stretch : std::ranges::max(plain, {}, &Interval::length);
    ramp = ramp.grown(-std::min(ramp.length() / 8.0, 5.0));
    std::vector<GradientPoint> points;
    std::ranges::copy_if(first.points(), std::back_inserter(points),
                         [&ramp](const GradientPoint& point) { return point.distance < ramp.from - 0.5; });
    points.push_back({ramp.from, first.levelAt(ramp.from), radius});
    points.push_back({ramp.to, second.levelAt(ramp.to), radius});
    std::ranges::copy_if(second.points(), std::back_inserter(points),
                         [&ramp](const GradientPoint& point) { return point.distance > ramp.to + 0.5; });
    return Profile(std::move(points));
}

class Spreader {
public:
    Spreader(Scene& draft, const std::set<Id>& among) : draft_(draft), unblended_(draft), among_(among) {}

    /// The tracks whose levels it has set, in that order.
    std::vector<Id> run(Id lead) {
        for (const Continuation& part : jointedRun(draft_, lead, longestTrack)) {
            if (part.track == lead || mayChange(part.track)) {
                fan_.insert(part.track);
                levelled_.push_back(part.track);
            }
        }
        std::vector<Line> waiting = branchesFrom(levelled_);
        std::vector<Line> done;
        // The lead itself may end in a turnout on one of its own branches.
        const auto leadsEnd = turnoutAt(draft_, {lead, Side::End});
        const bool returns = leadsEnd && fan_.contains(leadsEnd->parent);
        const Profile given = draft_.tracks.at(lead).profile;
        bool ring = returns;
        while (!waiting.empty()) {
            // A line waits for the tracks at both its ends, unless they in turn wait for it.
            auto next = std::ranges::find_if(waiting, [this](const Line& line) {
                return isSettled(line.front()) && isSettled(exitOf(line.back()));
            });
            ring = ring || next == waiting.end();
            next = next == waiting.end() ? waiting.begin() : next;
            level(done.emplace_back(*next));
            std::ranges::transform(*next, std::back_inserter(levelled_), &Port::track);
            waiting.erase(next);
        }
        // Each round carries the far ends' levels at least one turnout further.
        constexpr int mostRounds = 8;
        for (int round = 0; ring && round < mostRounds; ++round) {
            const Table<Track> before = draft_.tracks;
            if (returns) {
                give({{lead, Side::Start}}, given);
            }
            for (const Line& line : done) {
                level(line);
            }
            ring = before != draft_.tracks;
        }
        return levelled_;
    }

private:
    [[nodiscard]] bool mayChange(Id track) const { return among_.empty() || among_.contains(track); }

    /// The line from a port on, as far as `allowed` says so of its tracks.
    template <typename Allowed>
    [[nodiscard]] Line lineFrom(Port entry, Allowed allowed) const {
        Line line{entry};
        while (const auto joint = jointAt(draft_, exitOf(line.back()))) {
            entry = joint->across(exitOf(line.back()));
            if (std::ranges::count(line, entry.track, &Port::track) > 0 || !allowed(entry.track)) {
                break;
            }
            line.push_back(entry);
        }
        return line;
    }

    /// Each comes after the one that it branches from.
    std::vector<Line> branchesFrom(std::vector<Id> tracks) {
        const auto isNew = [this](Id track) { return mayChange(track) && !fan_.contains(track); };
        std::vector<Line> lines;
        for (std::size_t i = 0; i < tracks.size(); ++i) {
            auto turnouts = turnoutsOn(draft_, tracks[i]);
            std::ranges::sort(turnouts, {}, [](const auto& turnout) { return turnout->distance; });
            for (const auto& turnout : turnouts) {
                if (isNew(turnout->branch.track)) {
                    for (const Port& entry : lines.emplace_back(lineFrom(turnout->branch, isNew))) {
                        fan_.insert(entry.track);
                        tracks.push_back(entry.track);
                    }
                }
            }
        }
        return lines;
    }

    /// Whether the track beyond a port has the levels that it will keep.
    [[nodiscard]] bool isSettled(const Port& port) const {
        const std::optional<Continuation> next = continuationAt(draft_, port);
        return !next || !fan_.contains(next->track) || std::ranges::count(levelled_, next->track) > 0;
    }

    /// The levels that a turnout's parent has from the toe on, through joints and past its end.
    [[nodiscard]] Profile levelsBeyond(const Scene& scene, const Turnout& turnout, double length) const {
        const Side from = turnout.facing == Facing::Forward ? Side::Start : Side::End;
        std::optional<Profile> whole;
        for (const Port& entry : lineFrom({turnout.parent, from}, [this](Id track) { return fan_.contains(track); })) {
            const Profile part = profileFrom(scene.tracks.at(entry.track), entry.side);
            whole = whole ? whole->followedBy(part) : part;
        }
        const double toe = std::abs(turnout.distance - distanceOf(draft_.tracks.at(turnout.parent), from));
        return whole->cropped({toe, toe + length});
    }

    /// The longest stretch of the line that fouls no turnout.
    [[nodiscard]] Interval clearStretchOf(const Line& line) const {
        Interval longest;
        double before = 0.0;
        for (const Port& entry : line) {
            const double length = draft_.tracks.at(entry.track).length();
            Interval clear = usableExtent(draft_, entry.track);
            clear = entry.side == Side::Start ? clear : Interval{length - clear.to, length - clear.from};
            longest = clear.length() > longest.length() ? Interval{before + clear.from, before + clear.to} : longest;
            before += length;
        }
        return longest;
    }

    void level(const Line& line) {
        double length = 0.0;
        for (const Port& entry : line) {
            length += draft_.tracks.at(entry.track).length();
        }
        Turnout turnout = *turnoutAt(draft_, line.front());
        // What the parent does to meet its own far end is no concern of a branch that leaves before that.
        const Profile plain = levelsBeyond(unblended_, turnout, length);
        const Profile actual = levelsBeyond(draft_, turnout, length);
        const bool leavesBefore = greatestDifference(plain.cropped({0.0, turnout.type.length()}), actual) < samePlace;
        give(line, leavesBefore ? plain : actual);
        turnout.sharesLevels = true;
        draft_.turnouts.put(std::move(turnout));
    }

    /// Gives the line these levels, but for those that a turnout at its far end dictates.
    void give(const Line& line, Profile levels) {
        store(unblended_, line, levels);
        const auto far = turnoutAt(draft_, exitOf(line.back()));
        if (const Interval clear = far ? clearStretchOf(line) : Interval{};
            clear.length() > 1.0 && isSettled(far->branch)) {
            const ClassRules& limits = draft_.rules.of(classAt(draft_.tracks.at(line.front().track), clear.middle()));
            levels = blended(levels, levelsBeyond(draft_, *far, levels.length()).reversed(), clear,
                             std::max({limits.crestRadius, limits.sagRadius, limits.tightVerticalRadius}));
        }
        store(draft_, line, levels);
    }

    void store(Scene& scene, const Line& line, const Profile& levels) const {
        double before = 0.0;
        for (const Port& entry : line) {
            Track track = scene.tracks.at(entry.track);
            const Profile part = levels.cropped({before, before + track.length()});
            track.profile = entry.side == Side::Start ? part : part.reversed();
            track.assumedLevels = draft_.tracks.at(levelled_.front()).assumedLevels;
            before += track.length();
            scene.tracks.put(std::move(track));
        }
    }

    Scene& draft_;
    Scene unblended_; ///< Each track with the levels from its near end alone.
    const std::set<Id>& among_;
    std::set<Id> fan_;
    std::vector<Id> levelled_;
};

} // namespace

Result<Scene> spreadLevels(Scene scene, Id track, const std::set<Id>& among) {
    const std::vector<Id> levelled = Spreader(scene, among).run(track);
    for (const Id each : levelled) {
        for (const Side side : bothSides) {
            const auto turnout = turnoutAt(scene, {each, side});
            if (turnout && takesWholeProfile(scene, *turnout)) {
                // Sharing lasts only where the parent alone has all these levels, and the lead follows nobody.
                Turnout checked = *turnout;
                const Track& branch = scene.tracks.at(each);
                checked.sharesLevels =
                    each != track &&
                    greatestDifference(levelsFromToe(checked, scene.tracks.at(checked.parent), branch.length()),
                                       profileFrom(branch, side)) < samePlace;
                scene.turnouts.put(std::move(checked));
            }
        }
    }
    Result<Scene> result = std::move(scene);
    for (auto each = levelled.begin(); each != levelled.end() && result; ++each) {
        result = settled(std::move(*result), *each, Changed::Levels);
    }
    return result;
}

} // namespace yardwright
