#include "core/scene/edits/replan.h"

#include "core/scene/edits/clearance_edits.h"
#include "core/scene/edits/fixture_following.h"
#include "core/scene/edits/platform_following.h"
#include "core/scene/network.h"
#include "core/track/limits.h"
#include "core/track/vertex_map.h"
#include "core/trains/packing.h"

namespace yardwright {
namespace {

/// The leg of the turnout at a port, heading into the track; empty if there is none.
Alignment legAt(const Scene& scene, const Port& port) {
    if (const auto fork = forkAt(scene, port)) {
        return throughLeg(fork->type, fork->hand, toePose(*fork, scene.tracks.at(port.track)));
    }
    const auto turnout = turnoutAt(scene, port);
    return turnout ? branchLeg(*turnout, scene.tracks.at(turnout->parent)) : Alignment();
}

/// Turns a branch into its mirror image, as far as lists go; the plan is the caller's.
void swapSides(Scene& draft, Id branch) {
    Track track = draft.tracks.at(branch);
    for (CantPoint& point : track.cant) {
        point.cant = 0.0 - point.cant;
    }
    draft.tracks.put(std::move(track));
    for (const auto& turnout : turnoutsOn(draft, branch)) {
        Turnout swapped = *turnout;
        swapped.hand = opposite(turnout->hand);
        draft.turnouts.put(std::move(swapped));
    }
}

/// Marks as laid each kink whose straights both still end on it. Having no curve, it is not changed by its neighbours.
Corners withKinksKept(Corners corners) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (corners[i].laid) {
            continue;
        }
        const auto isAt = [&](const Vec2& point) { return (point - corners[i].point).norm() < samePlace; };
        const std::vector<PlanElement>& in = corners[i].approach;
        const bool arrives = i == 0 || (!in.empty() && isAt(in.back().end().point));
        const bool leaves = i + 1 == corners.size() ||
                            (!corners[i + 1].approach.empty() && isAt(corners[i + 1].approach.front().start.point));
        corners[i].laid = corners[i].bend.empty() && arrives && leaves;
    }
    return corners;
}

Result<Alignment> planToMeet(const Scene& scene, const Track& track, Corners corners, Fit fit, HeldEnds ends) {
    const Alignment head = legAt(scene, {track.id, Side::Start});
    const Alignment tail = legAt(scene, {track.id, Side::End});
    for (const Side side : bothSides) {
        if (const auto turnout = turnoutAt(scene, {track.id, side}); turnout && turnout->isAsLaid()) {
            (side == Side::Start ? ends.start : ends.end) = toePose(*turnout, scene.tracks.at(turnout->parent));
        }
    }
    ends.start = head.empty() ? ends.start : head.poseAt(head.length());
    ends.end = tail.empty() ? ends.end : tail.poseAt(tail.length());
    const auto withLegs = [&](const Alignment& body) { return head.followedBy(body).followedBy(tail.reversed()); };
    if (track.traced) {
        return layOut(withKinksKept(pinned(std::move(corners), ends)), fit).map(withLegs);
    }
    if (std::ranges::all_of(corners, &Corner::laid)) {
        // No corner was moved, so it is an end that has.
        slideToMeet(corners, ends);
    }
    return leadIn(std::move(corners), ends, usualCurve(scene, track))
        .and_then([fit](Corners led) { return layOut(std::move(led), fit); })
        .map(withLegs);
}

/// Lays a track again from an end whose first `oldLeg` metres are given up, to meet its turnout or else the pose.
Result<void> refitBranch(Scene& draft, const Track& track, Side side, double oldLeg,
                         const std::optional<Pose>& pose = {}) {
    Interval free = freeExtent(draft, track);
    (side == Side::Start ? free.from : free.to) = side == Side::Start ? oldLeg : track.length() - oldLeg;
    HeldEnds ends = heldEndsOf(draft, track);
    if (pose) {
        (side == Side::Start ? ends.start : ends.end) = pose;
    }
    return planToMeet(draft, track, cornersOf(track, free), Fit::Shrink, ends)
        .map_error(
            [&](const Error& error) { return Error{translated("{} cannot follow. {}", track.name, error.cause)}; })
        .and_then([&](const Alignment& plan) {
            return replan(draft, track.id, plan, DistanceMap::between(track.plan, plan));
        });
}

/// Gives a track another leg at an end, in place of its first `oldLeg` metres.
Result<void> reseatEnd(Scene& draft, const Port& port, const Alignment& leg, double oldLeg) {
    const auto track = draft.tracks.find(port.track);
    const bool fromStart = port.side == Side::Start;
    const Alignment outward = fromStart ? track->plan : track->plan.reversed();
    const Pose heel = leg.poseAt(leg.length());
    const Pose oldHeel = outward.poseAt(oldLeg);
    if (nearlyEqual(outward.poseAt(0.0), leg.poseAt(0.0), samePlace, 1e-8) &&
        nearlyEqual(oldHeel, heel, samePlace, 1e-8)) {
        return {};
    }
    if (isConnected(draft, {track->id, opposite(port.side)}) || oldLeg == 0.0) {
        return refitBranch(draft, *track, port.side, oldLeg);
    }
    Alignment body = outward.cropped({oldLeg, outward.length()});
    const double turned = wrapAngle(oldHeel.heading - outward.poseAt(0.0).heading);
    if (turned * wrapAngle(heel.heading - leg.poseAt(0.0).heading) < -samePlace) {
        body = body.mirrored(oldHeel);
        swapSides(draft, track->id);
    }
    const Alignment plan = leg.followedBy(body.moved({oldHeel, heel}));
    const double toHeel = fromStart ? 0.0 : body.length();
    return replan(draft, track->id, fromStart ? plan : plan.reversed(),
                  {{toHeel, toHeel + oldLeg}, {toHeel, toHeel + leg.length()}});
}

} // namespace

Result<void> replan(Scene& draft, Id track, Alignment plan, const DistanceMap& map) {
    if (plan.length() < shortestTrack || plan.length() > longestTrack) {
        return fail("A track must be from {} to {} long", formatQuantity(shortestTrack, Unit::Metres),
                    formatQuantity(longestTrack, Unit::Metres));
    }
    // On a map, switches and crossings lie on the vertices.
    std::function<double(double)> exact = map;
    if (const Track& old = draft.tracks.at(track); old.traced) {
        exact = VertexMap(old.plan, plan, map);
    }
    draft.tracks.put(replanned(draft.tracks.at(track), std::move(plan), map));
    for (const auto& turnout : turnoutsOn(draft, track)) {
        Turnout moved = *turnout;
        const double anchor = turnout->type.shape == TurnoutShape::Plain ? turnout->anchor() : turnout->distance;
        moved.distance += exact(anchor) - anchor;
        draft.turnouts.put(std::move(moved));
    }
    remapPlatforms(draft, track, map);
    remapFixtures(draft, track, exact);
    remapRouteEnds(draft, track, exact);
    std::vector<Vehicle> vehicles = vehiclesOn(draft, track);
    for (const std::span<Vehicle> rake : rakesOf(vehicles)) {
        shift(rake, map(extentOf(rake).middle()) - extentOf(rake).middle());
    }
    // Rakes that the map has run into each other must not interleave.
    constexpr double unbounded = 1e12;
    pack(vehicles, {-unbounded, unbounded});
    for (Vehicle& vehicle : vehicles) {
        draft.vehicles.put(std::move(vehicle));
    }
    return {};
}

Result<Alignment> planThrough(const Scene& scene, const Track& track, Corners corners, Fit fit) {
    return planToMeet(scene, track, std::move(corners), fit, heldEndsOf(scene, track));
}

Result<void> reseatBranch(Scene& draft, const Turnout& turnout, double oldLeg) {
    const auto track = draft.tracks.find(turnout.branch.track);
    if (turnout.isAsLaid()) {
        const Pose toe = toePose(turnout, draft.tracks.at(turnout.parent));
        const bool meets = nearlyEqual(outwardPose(*track, turnout.branch.side).turnedRound(), toe, 10.0 * samePlace,
                                       track->traced ? pi : leastKink / 10.0);
        return meets ? Result<void>() : refitBranch(draft, *track, turnout.branch.side, oldLeg);
    }
    return reseatEnd(draft, turnout.branch, branchLeg(turnout, draft.tracks.at(turnout.parent)), oldLeg);
}

Result<void> reseatParent(Scene& draft, const Turnout& turnout, double oldLeg) {
    const Port port{turnout.parent, turnout.facing == Facing::Forward ? Side::Start : Side::End};
    const Pose toe = outwardPose(draft.tracks.at(port.track), port.side).turnedRound();
    return reseatEnd(draft, port, throughLeg(turnout.type, turnout.hand, toe), oldLeg).map([&] {
        Turnout seated = turnout;
        seated.distance = distanceOf(draft.tracks.at(port.track), port.side);
        draft.turnouts.put(std::move(seated));
    });
}

Result<void> refitEnd(Scene& draft, const Port& port, const Pose& pose) {
    const auto track = draft.tracks.find(port.track);
    if (nearlyEqual(outwardPose(*track, port.side).turnedRound(), pose, samePlace, 1e-8)) {
        return {};
    }
    if (forkAt(draft, port) || !draft.yards.referringTo(port.track).empty()) {
        return fail("{} cannot follow, as its end is held by its turnouts: delete the joint first", track->name);
    }
    return refitBranch(draft, *track, port.side, 0.0, pose);
}

CurveSpec usualCurve(const Scene& scene, const Track& track) {
    CurveSpec curve;
    for (const ClassChange& change : track.classes) {
        curve.radius = std::max(curve.radius, scene.rules.of(change.trackClass).planRadius);
    }
    return curve;
}

double usualVerticalRadius(const Scene& scene, const Track& track, double distance) {
    const ClassRules& limits = scene.rules.of(classAt(track, distance));
    const double anywhere = std::max(limits.crestRadius, limits.sagRadius);
    const bool tight = !fallsShort(std::abs(track.plan.curvatureAt(distance)) * limits.tightPlanRadius, 1.0);
    return tight ? std::max(anywhere, limits.tightVerticalRadius) : anywhere;
}

} // namespace yardwright
