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

/// Lengthens the first track to meet the second, in plan and in level.
Result<void> bridge(Scene& draft, const Port& first, const Port& second, const std::vector<Vec2>& via,
                    const CurveSpec& curve) {
    const auto from = draft.tracks.find(first.track);
    const auto to = draft.tracks.find(second.track);
    const Pose start = outwardPose(*from, first.side);
    const Pose end = outwardPose(*to, second.side);
    const double level = to->profile.levelAt(distanceOf(*to, second.side));
    const double startLevel = from->profile.levelAt(distanceOf(*from, first.side));
    if (via.empty() && (start.point - end.point).norm() < touching) {
        if (!nearlyEqual(start, end.turnedRound(), touching, leastKink) || std::abs(level - startLevel) > touching) {
            return fail("These ends touch at different headings or levels: shorten one, to leave room for a curve");
        }
        return {};
    }
    const Result<Alignment> piece = planBetween({start, end}, via, curve);
    if (Result<void> added = piece.and_then([&](const Alignment& plan) { return addAt(draft, first, plan); }); !added) {
        return added;
    }
    Profile levels = Profile::straight(piece->length(), startLevel, outwardGradient(*from, first.side)).reversed();
    const HeldLevel held{level, outwardGradient(*to, second.side),
                         usualVerticalRadius(draft, *from, distanceOf(*from, first.side)), true};
    if (greatestDifference(levels, Profile::straight(piece->length(), level, held.gradient)) > samePlace) {
        levels = tiltedOnto(levels, held);
    }
    Track longer = draft.tracks.at(first.track);
    longer.profile =
        first.side == Side::End ? from->profile.followedBy(levels.reversed()) : levels.followedBy(from->profile);
    draft.tracks.put(std::move(longer));
    return {};
}

} // namespace

Result<Scene> layTrack(Scene scene, const std::vector<Vec2>& points, const CurveSpec& curve, double level) {
    return planBetween({}, points, curve).and_then([&](const Alignment& plan) {
        const Id id = scene.newId();
        scene.tracks.put({id, Namer(scene).like("Track 1"), plan, Profile::straight(plan.length(), level)});
        return settled(std::move(scene), id, Changed::Plan);
    });
}

Result<Scene> extendTrack(Scene scene, const Port& port, const std::vector<Vec2>& points, const CurveSpec& curve) {
    return requireUnconnected(scene, port)
        .and_then([&] { return planBetween({outwardPose(scene.tracks.at(port.track), port.side)}, points, curve); })
        .and_then([&](const Alignment& piece) { return addAt(scene, port, piece); })
        .and_then([&] { return settled(std::move(scene), port.track, Changed::Plan); });
}

Result<Scene> joinTracks(Scene scene, const Port& first, const Port& second, const std::vector<Vec2>& via,
                         const CurveSpec& curve) {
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
    return bridge(scene, first, second, via, curve).and_then([&]() -> Result<Scene> {
        const Id joint = scene.newId();
        scene.joints.put({joint, first, second});
        if (first.track == second.track) {
            releaseOwnLevels(scene, first.track);
            return settled(std::move(scene), first.track, Changed::Plan);
        }
        return mergeAtJoint(std::move(scene), joint, first.track).and_then([&first](Scene merged) {
            return settled(std::move(merged), first.track, Changed::Levels);
        });
    });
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
