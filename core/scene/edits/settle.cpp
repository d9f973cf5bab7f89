#include "core/scene/edits/settle.h"

#include "core/scene/edits/fixture_following.h"
#include "core/scene/edits/replan.h"
#include "core/scene/edits/standing_line.h"
#include "core/scene/network.h"
#include "core/scene/validation.h"
#include "core/track/held_levels.h"
#include "core/track/limits.h"

#include <deque>
#include <map>

namespace yardwright {
namespace {

constexpr double sameLevel = 1e-6;
constexpr double sameGradient = 1e-8;

void setProfile(Scene& draft, const Port& from, const Profile& profile) {
    Track track = draft.tracks.at(from.track);
    track.profile = from.side == Side::Start ? profile : profile.reversed();
    draft.tracks.put(std::move(track));
}

/// Replaces the profile's first metres with `head`, if any, and tilts what follows onto the held level and gradient.
void holdLevels(Scene& draft, const Port& port, const std::optional<Profile>& head, double level, double gradient) {
    const Track& track = draft.tracks.at(port.track);
    const Profile profile = profileFrom(track, port.side);
    const Interval free = freeExtent(draft, track);
    const double bodyStart = head ? head->length() : 0.0;
    const auto farTurnout = turnoutAt(draft, {port.track, opposite(port.side)});
    const Interval body{bodyStart, track.length() - (farTurnout ? branchLegLength(farTurnout->type) : 0.0)};
    const bool hasBody = body.length() > shortestTrack;
    const bool meets = std::abs(profile.levelAt(body.from) - level) < sameLevel &&
                       std::abs(profile.gradientAt(body.from) - gradient) < sameGradient;
    if ((meets || !hasBody) && (!head || greatestDifference(*head, profile) < sameLevel)) {
        return;
    }
    std::optional<Profile> result = head;
    const auto append = [&result](const Profile& part) { result = result ? result->followedBy(part) : part; };
    if (hasBody) {
        const double radius = usualVerticalRadius(draft, track, free.middle());
        const bool farEndHeld = isConnected(draft, {port.track, opposite(port.side)});
        append(tiltedOnto(profile.cropped(body), {level, gradient, radius, farEndHeld}));
    }
    if (const Interval tail{hasBody ? body.to : body.from, profile.length()}; tail.length() > samePlace) {
        append(profile.cropped(tail));
    }
    const Profile before = track.profile;
    setProfile(draft, port, *result);
    widenAddedCurves(draft, port.track, free, before);
}

void followTurnoutLevels(Scene& draft, const Turnout& turnout) {
    const Track& parent = draft.tracks.at(turnout.parent);
    const Track& branch = draft.tracks.at(turnout.branch.track);
    if (takesWholeProfile(draft, turnout)) {
        const Profile shared = levelsFromToe(turnout, parent, branch.length());
        if (greatestDifference(shared, profileFrom(branch, turnout.branch.side)) > sameLevel) {
            setProfile(draft, turnout.branch, shared);
        }
        return;
    }
    if (turnout.isAsLaid()) {
        holdLevels(draft, turnout.branch, std::nullopt, parent.profile.levelAt(turnout.distance),
                   turnout.sign() * parent.profile.gradientAt(turnout.distance));
        return;
    }
    const Profile head = levelsFromToe(turnout, parent, branchLegLength(turnout.type));
    holdLevels(draft, turnout.branch, head, head.points().back().level, head.gradientAt(head.length()));
}

void followJointLevels(Scene& draft, const Port& follower, const Port& leader) {
    const Track& lead = draft.tracks.at(leader.track);
    holdLevels(draft, follower, std::nullopt, lead.profile.levelAt(distanceOf(lead, leader.side)),
               outwardGradient(lead, leader.side));
}

/// Carries a change from track to track until all agree.
class Settler {
public:
    explicit Settler(Scene& draft) : draft_(draft) {}

    Result<void> run(Id track, Changed changed) {
        constexpr int mostVisits = 16;
        std::map<Id, int> visits;
        if (changed == Changed::Plan) {
            replanned_.insert(track);
        }
        for (waiting_.emplace_back(track, changed); !waiting_.empty(); waiting_.pop_front()) {
            const auto [next, what] = waiting_.front();
            if (++visits[next] > mostVisits) {
                return fail("{} lies in a ring of turnouts that cannot all follow this change", nameOf(draft_, next));
            }
            if (Result<void> done = visit(next, what); !done) {
                return done;
            }
        }
        for (const Id moved : replanned_) {
            Result<void> fits = reseatFixtures(draft_, moved).and_then([&] { return respaceVehicles(draft_, moved); });
            if (!fits) {
                return fits;
            }
        }
        for (const auto& [visited, times] : visits) {
            // New levels alone can lower a vehicle into one on the track below.
            Result<void> clear = replanned_.contains(visited) ? Result<void>() : checkVehiclesClear(draft_, visited);
            if (!clear) {
                return clear;
            }
        }
        return {};
    }

private:
    Result<void> visit(Id track, Changed changed) {
        for (const Side side : bothSides) {
            if (const auto turnout = turnoutAt(draft_, {track, side})) {
                followTurnoutLevels(draft_, *turnout);
                changed = takesWholeProfile(draft_, *turnout) ? Changed::Levels : changed;
            }
        }
        for (const Side side : bothSides) {
            settleJoint({track, side}, changed);
        }
        if (Result<void> valid = validate(draft_.tracks.at(track)); !valid) {
            return fail("{}: {}", nameOf(draft_, track), valid.error().cause);
        }
        for (const auto& turnout : turnoutsOn(draft_, track)) {
            if (Result<void> done = settleBranch(*turnout); !done) {
                return done;
            }
        }
        return {};
    }

    void settleJoint(const Port& port, Changed changed) {
        const auto joint = jointAt(draft_, port);
        if (!joint) {
            return;
        }
        const Port other = joint->across(port);
        // A branch that ends at its heel has no levels of its own to give.
        const auto canGiveWay = [this](Id track) {
            return freeExtent(draft_, draft_.tracks.at(track)).length() > shortestTrack;
        };
        if (!canGiveWay(other.track) || (changed == Changed::Plan && canGiveWay(port.track))) {
            followJointLevels(draft_, port, other);
            return;
        }
        const auto before = draft_.tracks.find(other.track);
        followJointLevels(draft_, other, port);
        if (draft_.tracks.find(other.track) != before) {
            if (const auto feeding = turnoutAt(draft_, {other.track, opposite(other.side)})) {
                Turnout released = *feeding;
                released.sharesLevels = false;
                draft_.turnouts.put(std::move(released));
            }
            waiting_.emplace_back(other.track, Changed::Plan);
        }
    }

    Result<void> settleBranch(const Turnout& turnout) {
        const auto before = draft_.tracks.find(turnout.branch.track);
        return validateSeat(draft_, turnout)
            .and_then([&] { return reseatBranch(draft_, turnout, branchLegLength(turnout.type)); })
            .map([&] {
                if (draft_.tracks.find(before->id) != before) {
                    replanned_.insert(before->id);
                }
                followTurnoutLevels(draft_, turnout);
                if (draft_.tracks.find(before->id) != before) {
                    waiting_.emplace_back(before->id, Changed::Plan);
                }
            });
    }

    Scene& draft_;
    std::deque<std::pair<Id, Changed>> waiting_;
    std::set<Id> replanned_;
};

} // namespace

Result<Scene> settled(Scene draft, Id track, Changed changed) {
    return Settler(draft).run(track, changed).map([&draft] { return std::move(draft); });
}

void releaseOwnLevels(Scene& draft, Id track) {
    for (const auto& turnout : draft.turnouts.referringTo(track)) {
        const Track& branch = draft.tracks.at(turnout->branch.track);
        const Profile shared = levelsFromToe(*turnout, draft.tracks.at(turnout->parent), branch.length());
        if (greatestDifference(shared, profileFrom(branch, turnout->branch.side)) > sameLevel) {
            Turnout released = *turnout;
            released.sharesLevels = false;
            draft.turnouts.put(std::move(released));
        }
    }
}

void widenAddedCurves(Scene& draft, Id track, const Interval& stretch, const Profile& before) {
    Track changed = draft.tracks.at(track);
    std::vector<GradientPoint> points = changed.profile.points();
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const auto isThis = [&](const GradientPoint& old) {
            return std::abs(old.distance - points[i].distance) < shortestTrack;
        };
        if (points[i].radius > 0.0 && stretch.contains(points[i].distance) &&
            std::ranges::none_of(before.points(), isThis)) {
            const VerticalLimit limit = verticalLimit(draft.rules, changed, changed.profile.wantedCurve(i));
            points[i].radius = limit.onTightCurve ? std::max(points[i].radius, limit.radius) : points[i].radius;
        }
    }
    changed.profile = Profile(std::move(points));
    draft.tracks.put(std::move(changed));
}

bool takesWholeProfile(const Scene& scene, const Turnout& turnout) {
    return turnout.sharesLevels && !turnoutAt(scene, {turnout.branch.track, opposite(turnout.branch.side)});
}

Profile profileFrom(const Track& track, Side side) {
    return side == Side::Start ? track.profile : track.profile.reversed();
}

} // namespace yardwright
