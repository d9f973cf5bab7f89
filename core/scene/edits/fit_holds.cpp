#include "core/scene/edits/fit_holds.h"

#include "core/scene/network.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Metres that a toe may slide back along its parent. It passes no other junction, so that all routes stay as they are,
/// and enters no vertical curve, so that all levels do.
double slideRoom(const Scene& scene, const Turnout& turnout) {
    constexpr double furthest = 40.0;
    const Track& parent = scene.tracks.at(turnout.parent);
    double room = furthest;
    const auto stopAt = [&](double distance, double share) {
        if (const double behind = turnout.sign() * (turnout.distance - distance); behind >= -samePlace) {
            room = std::min(room, share * behind);
        }
    };
    const Interval free = freeExtent(scene, parent);
    stopAt(turnout.sign() > 0.0 ? free.from : free.to, 0.8);
    for (const auto& other : turnoutsOn(scene, parent.id)) {
        if (!other->isAsLaid()) {
            stopAt(other->extent().from, 1.0);
            stopAt(other->extent().to, 1.0);
        } else if (other->id != turnout.id) {
            // One that opens the other way may have yet to slide towards us.
            const bool comes = other->facing != turnout.facing && scene.tracks.at(other->branch.track).traced;
            stopAt(other->distance, comes ? 0.5 : 0.9);
        }
    }
    for (const auto& diamond : scene.diamonds.referringTo(parent.id)) {
        for (const TrackSpot& spot : {diamond->firstSpot(), diamond->secondSpot()}) {
            if (spot.track == parent.id) {
                stopAt(spot.distance, 0.5);
            }
        }
    }
    for (std::size_t i = 1; i + 1 < parent.profile.points().size(); ++i) {
        const Interval curve = parent.profile.curve(i).extent();
        stopAt(turnout.sign() > 0.0 ? curve.to : curve.from, 0.9);
    }
    return std::max(room, 0.0);
}

Hold keptOver(const Track& track, const Interval& extent) {
    Alignment plan = track.plan.cropped(extent);
    return {extent, plan.poseAt(0.0), plan.poseAt(plan.length()), std::move(plan)};
}

} // namespace

std::vector<Hold> holdsOn(const Scene& scene, const Track& track) {
    std::vector<Hold> holds;
    const Interval free = freeExtent(scene, track);
    for (const Interval& leg : {Interval{0.0, free.from}, Interval{free.to, track.length()}}) {
        if (leg.length() > shortestTrack) {
            holds.push_back(keptOver(track, leg));
        }
    }
    for (const auto& turnout : turnoutsOn(scene, track.id)) {
        const Track& branch = scene.tracks.at(turnout->branch.track);
        if (!turnout->isAsLaid()) {
            holds.push_back(keptOver(track, turnout->extent()));
        } else if (!branch.traced) {
            const Pose outward = outwardPose(branch, turnout->branch.side);
            const Pose toe = turnout->sign() > 0.0 ? outward.turnedRound() : outward;
            const double distance =
                std::clamp(abreastOf(track.plan, toe.point, turnout->distance), 0.0, track.length());
            holds.push_back({{distance, distance}, toe, toe});
        }
    }
    std::ranges::sort(holds, {}, [](const Hold& hold) { return std::pair(hold.extent.from, -hold.extent.to); });
    std::vector<Hold> apart;
    for (Hold& hold : holds) {
        if (apart.empty() || hold.extent.from > apart.back().extent.to + shortestTrack) {
            apart.push_back(std::move(hold));
        } else if (hold.extent.to > apart.back().extent.to + shortestTrack) {
            apart.back() = keptOver(track, {apart.back().extent.from, hold.extent.to});
        }
    }
    return apart;
}

FitEnd endAtToe(const Scene& scene, const Turnout& turnout, const Alignment& parent, double toe) {
    // A guide has no kink, and a toe on one would take its heading from the wrong side.
    const double near = toe - turnout.sign() * shortestTrack;
    Interval stretch = Interval::between(near, toe - turnout.sign() * slideRoom(scene, turnout));
    for (std::size_t i = parent.elementAt(stretch.from) + 1; i <= parent.elementAt(stretch.to); ++i) {
        if (const double kink = parent.extentOf(i).from; parent.kinkBefore(i) != 0.0) {
            stretch = stretch.within(kink < near ? Interval{kink + shortestTrack, longestTrack}
                                                 : Interval{0.0, kink - shortestTrack});
        }
    }
    stretch = stretch.within({0.0, parent.length()});
    if (stretch.length() < 10.0 * shortestTrack) {
        Turnout moved = turnout;
        moved.distance = toe;
        return {toePose(moved, {.plan = parent}), true};
    }
    const Alignment guide = turnout.sign() > 0.0 ? parent.cropped(stretch) : parent.cropped(stretch).reversed();
    return {guide.poseAt(guide.length()), true, guide};
}

FitEnd endAtPort(const Scene& scene, const Port& port) {
    Pose pose = outwardPose(scene.tracks.at(port.track), port.side).turnedRound();
    const auto joint = jointAt(scene, port);
    if (!joint) {
        return {pose};
    }
    const Track& other = scene.tracks.at(joint->across(port).track);
    const Pose theirs = outwardPose(other, joint->across(port).side);
    pose.heading += wrapAngle(theirs.heading - pose.heading) / 2.0;
    return {other.traced ? pose : theirs, true};
}

} // namespace yardwright
