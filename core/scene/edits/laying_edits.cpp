#include "core/scene/edits/laying_edits.h"

#include "core/scene/edits/names.h"
#include "core/scene/edits/replan.h"
#include "core/scene/edits/settle.h"
#include "core/scene/edits/track_edits.h"
#include "core/scene/network.h"
#include "core/track/held_levels.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Ends closer than this, in metres, meet without new track.
constexpr double touching = 0.005;

Result<Alignment> planBetween(const HeldEnds& ends, const std::vector<Vec2>& points, const CurveSpec& curve) {
    Corners corners;
    if (ends.start) {
        corners.push_back({ends.start->point});
    }
    for (const Vec2& point : points) {
        corners.push_back({point, bendOf(curve)});
    }
    if (ends.end) {
        corners.push_back({ends.end->point});
    }
    if (corners.size() < 2) {
        return fail("A track needs two points");
    }
    corners.front().bend.clear();
    corners.back().bend.clear();
    return validateFields(curve)
        .and_then([&] { return leadIn(std::move(corners), ends, curve); })
        .and_then([](Corners led) { return layOut(std::move(led), Fit::Shrink); });
}

Result<void> requireUnconnected(const Scene& scene, const Port& port) {
    if (isConnected(scene, port)) {
        return fail("This end of {} is already connected", nameOf(scene, port.track));
    }
    return {};
}

Result<void> addAt(Scene& draft, const Port& port, const Alignment& outward) {
    const Alignment& plan = draft.tracks.at(port.track).plan;
    return port.side == Side::End
               ? replan(draft, port.track, plan.followedBy(outward), {})
               : replan(draft, port.track, outward.reversed().followedBy(plan), DistanceMap::shift(outward.length()));
}

bool isGenerated(const Scene& scene, Id track) {
    return !scene.yards.referringTo(track).empty();
}

/// Lays a line on from an end, and gives the new end. Generating a yard again would undo that on its own track.
Result<Port> goOnFrom(Scene& draft, const Port& port, const Alignment& outward) {
    if (!isGenerated(draft, port.track)) {
        return addAt(draft, port, outward).map([&port] { return port; });
    }
    const auto from = draft.tracks.find(port.track);
    const Port end{draft.newId(), Side::End};
    const double level = from->profile.levelAt(distanceOf(*from, port.side));
    draft.tracks.put({.id = end.track,
                      .name = Namer(draft).like(translated("Track 1")),
                      .plan = outward,
                      .profile = Profile::straight(outward.length(), level, outwardGradient(*from, port.side)),
                      .gauge = from->gauge,
                      .layer = from->layer});
    if (const auto stop = bufferStopAt(draft, port)) {
        draft.bufferStops.put({stop->id, end});
    }
    draft.joints.put({draft.newId(), port, {end.track, Side::Start}});
    return end;
}

/// Goes on from the first end to meet the second, in plan and in level, and gives the end that now meets it.
Result<Port> bridge(Scene& draft, const Port& first, const Port& second, const LinePlanner& planner, bool mayTouch) {
    const auto from = draft.tracks.find(first.track);
    const auto to = draft.tracks.find(second.track);
    const Pose start = outwardPose(*from, first.side);
    const Pose end = outwardPose(*to, second.side);
    const double level = to->profile.levelAt(distanceOf(*to, second.side));
    const double startLevel = from->profile.levelAt(distanceOf(*from, first.side));
    if (mayTouch && (start.point - end.point).norm() < touching) {
        if (!nearlyEqual(start, end.turnedRound(), touching, leastKink) || std::abs(level - startLevel) > touching) {
            return fail("These ends touch at different headings or levels: shorten one, to leave room for a curve");
        }
        return first;
    }
    const Result<Alignment> piece = planner(start, end);
    Result<Port> meeting = piece.and_then([&](const Alignment& plan) { return goOnFrom(draft, first, plan); });
    if (!meeting) {
        return meeting;
    }
    Profile levels = Profile::straight(piece->length(), startLevel, outwardGradient(*from, first.side)).reversed();
    const HeldLevel held{level, outwardGradient(*to, second.side),
                         usualVerticalRadius(draft, *from, distanceOf(*from, first.side)), true};
    if (greatestDifference(levels, Profile::straight(piece->length(), level, held.gradient)) > samePlace) {
        levels = tiltedOnto(levels, held);
    }
    Track longer = draft.tracks.at(meeting->track);
    if (*meeting != first) {
        longer.profile = levels.reversed();
    } else {
        longer.profile =
            first.side == Side::End ? from->profile.followedBy(levels.reversed()) : levels.followedBy(from->profile);
    }
    const double far = distanceOf(longer, meeting->side);
    draft.tracks.put(std::move(longer));
    widenAddedCurves(draft, meeting->track, Interval::between(far, far - outwardSign(meeting->side) * piece->length()),
                     {});
    return meeting;
}

Result<Scene> join(Scene scene, const Port& first, const Port& second, const LinePlanner& planner, bool mayTouch) {
    if (first == second) {
        return fail("Pick two different ends");
    }
    if (const auto joint = jointAt(scene, first); joint && joint->across(first) == second) {
        return mergeAtJoint(std::move(scene), joint->id, first.track);
    }
    for (const Port& port : {first, second}) {
        if (Result<void> open = requireUnconnected(scene, port); !open) {
            return failure(open);
        }
        if (const auto stop = bufferStopAt(scene, port)) {
            scene.bufferStops.erase(stop->id);
        }
    }
    if (scene.tracks.at(first.track).gauge != scene.tracks.at(second.track).gauge) {
        return fail("{} and {} have different gauges", nameOf(scene, first.track), nameOf(scene, second.track));
    }
    return bridge(scene, first, second, planner, mayTouch).and_then([&](const Port& end) -> Result<Scene> {
        const Id joint = scene.newId();
        scene.joints.put({joint, end, second});
        if (end.track == second.track || isGenerated(scene, end.track) || isGenerated(scene, second.track)) {
            releaseOwnLevels(scene, end.track);
            return settled(std::move(scene), end.track, Changed::Plan);
        }
        const Id keeper = end == first ? first.track : second.track;
        return mergeAtJoint(std::move(scene), joint, keeper).and_then([keeper](Scene merged) {
            return settled(std::move(merged), keeper, Changed::Levels);
        });
    });
}

} // namespace

Result<Scene> layTrack(Scene scene, const std::vector<Vec2>& points, const CurveSpec& curve, double level) {
    return planBetween({}, points, curve).and_then([&](const Alignment& plan) {
        const Id id = scene.newId();
        scene.tracks.put({id, Namer(scene).like(translated("Track 1")), plan, Profile::straight(plan.length(), level)});
        return settled(std::move(scene), id, Changed::Plan);
    });
}

Result<Scene> extendTrack(Scene scene, const Port& port, const std::vector<Vec2>& points, const CurveSpec& curve) {
    return requireUnconnected(scene, port)
        .and_then([&] { return planBetween({outwardPose(scene.tracks.at(port.track), port.side)}, points, curve); })
        .and_then([&](const Alignment& piece) { return goOnFrom(scene, port, piece); })
        .and_then([&](const Port& end) { return settled(std::move(scene), end.track, Changed::Plan); });
}

Result<Scene> joinTracks(Scene scene, const Port& first, const Port& second, const std::vector<Vec2>& via,
                         const CurveSpec& curve) {
    const auto planner = [&](const Pose& start, const Pose& end) { return planBetween({start, end}, via, curve); };
    return join(std::move(scene), first, second, planner, via.empty());
}

Result<Scene> joinTracksAlong(Scene scene, const Port& first, const Port& second, const LinePlanner& planner) {
    return join(std::move(scene), first, second, planner, true);
}

Result<Scene> setTrackLength(Scene scene, Id track, double length) {
    const auto old = scene.tracks.find(track);
    const Port port{track, isConnected(scene, {track, Side::End}) ? Side::Start : Side::End};
    const double added = length - old->length();
    if (isConnected(scene, port)) {
        return fail("Both ends of {} are connected, so its corners decide its length", old->name);
    }
    if (const double spare = freeExtent(scene, *old).length(); added < -spare - samePlace) {
        return fail("{} cannot be shorter than {}", old->name, formatQuantity(old->length() - spare, Unit::Metres));
    }
    const double cut = port.side == Side::End ? 0.0 : -added;
    const Result<void> done =
        added > 0.0 ? addAt(scene, port, Alignment({{outwardPose(*old, port.side), added}}))
                    : replan(scene, track, old->plan.cropped({cut, cut + length}), DistanceMap::shift(-cut));
    return done.and_then([&] { return settled(std::move(scene), track, Changed::Plan); });
}

} // namespace yardwright
