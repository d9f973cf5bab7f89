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
            curves.push_back(profile->curve(i).extent().grown(1.0));
        }
    }
    const std::vector<Interval> plain = subtract(stretch, curves);
    Interval ramp = plain.empty() ? stretch : std::ranges::max(plain, {}, &Interval::length);
    ramp = ramp.grown(-ramp.length() / 8.0);
    std::vector<GradientPoint> points;
    std::ranges::copy_if(first.points(), std::back_inserter(points),
                         [&ramp](const GradientPoint& point) { return point.distance < ramp.from; });
    points.push_back({ramp.from, first.levelAt(ramp.from), radius});
    points.push_back({ramp.to, second.levelAt(ramp.to), radius});
    std::ranges::copy_if(second.points(), std::back_inserter(points),
                         [&ramp](const GradientPoint& point) { return point.distance > ramp.to; });
    return Profile(std::move(points));
}

class Spreader {
public:
    Spreader(Scene& draft, const std::set<Id>& among) : draft_(draft), among_(among) {}

    /// The tracks whose levels it has set, in that order.
    std::vector<Id> run(Id lead) {
        for (const Continuation& part : jointedRun(draft_, lead, longestTrack)) {
            if (part.track == lead || mayChange(part.track)) {
                fan_.insert(part.track);
                levelled_.push_back(part.track);
            }
        }
        std::vector<Line> waiting = branchesFrom(levelled_);
        while (!waiting.empty()) {
            // A line waits for the tracks at both its ends, unless they in turn wait for it.
            auto next = std::ranges::find_if(waiting, [this](const Line& line) {
                return isSettled(line.front()) && isSettled(exitOf(line.back()));
            });
            next = next == waiting.end() ? waiting.begin() : next;
            level(*next);
            waiting.erase(next);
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
    [[nodiscard]] Profile levelsBeyond(const Turnout& turnout, double length) const {
        const Side from = turnout.facing == Facing::Forward ? Side::Start : Side::End;
        std::optional<Profile> whole;
        for (const Port& entry : lineFrom({turnout.parent, from}, [this](Id track) { return fan_.contains(track); })) {
            const Profile part = profileFrom(draft_.tracks.at(entry.track), entry.side);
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
        Profile levels = levelsBeyond(*turnoutAt(draft_, line.front()), length);
        const auto far = turnoutAt(draft_, exitOf(line.back()));
        if (const Interval clear = far ? clearStretchOf(line) : Interval{};
            clear.length() > 1.0 && isSettled(far->branch)) {
            const ClassRules& limits = draft_.rules.of(classAt(draft_.tracks.at(line.front().track), clear.middle()));
            levels = blended(levels, levelsBeyond(*far, length).reversed(), clear,
                             std::max({limits.crestRadius, limits.sagRadius, limits.tightVerticalRadius}));
        }
        double before = 0.0;
        for (const Port& entry : line) {
            Track track = draft_.tracks.at(entry.track);
            const Profile part = levels.cropped({before, before + track.length()});
            track.profile = entry.side == Side::Start ? part : part.reversed();
            track.assumedLevels = draft_.tracks.at(levelled_.front()).assumedLevels;
            before += track.length();
            draft_.tracks.put(std::move(track));
            levelled_.push_back(entry.track);
        }
        Turnout turnout = *turnoutAt(draft_, line.front());
        turnout.sharesLevels = true;
        draft_.turnouts.put(std::move(turnout));
    }

    Scene& draft_;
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
