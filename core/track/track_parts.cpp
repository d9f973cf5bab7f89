#include "core/track/track_parts.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Cuts the classes to a length, and drops changes that change nothing or hold over nothing.
std::vector<ClassChange> tidied(const std::vector<ClassChange>& classes, double length) {
    std::vector<ClassChange> kept;
    for (const ClassChange& change : classes) {
        if (!kept.empty() && change.distance > length - samePlace) {
            break;
        }
        if (!kept.empty() && change.distance < kept.back().distance + samePlace) {
            kept.pop_back();
        }
        if (kept.empty() || kept.back().trackClass != change.trackClass) {
            kept.push_back({kept.empty() ? 0.0 : change.distance, change.trackClass});
        }
    }
    return kept;
}

/// Sums of lengths differ in their last digits, and the profile must end where the plan does.
Profile endingAt(const Profile& profile, double length) {
    std::vector<GradientPoint> points = profile.points();
    points.back().distance = length;
    return Profile(std::move(points));
}

/// Gives the track a plan that covers `stretch` of its present distances, which may reach beyond its ends.
Track covering(Track track, Alignment plan, const Interval& stretch) {
    track.startChainage = chainageAt(track, stretch.from);
    std::erase_if(track.chainageJumps, [&](const ChainageJump& jump) {
        return jump.distance <= stretch.from || jump.distance > stretch.to;
    });
    for (ChainageJump& jump : track.chainageJumps) {
        jump.distance -= stretch.from;
    }
    for (ClassChange& change : track.classes) {
        change.distance -= stretch.from;
    }
    track.classes = tidied(track.classes, plan.length());
    track.profile = endingAt(track.profile.cropped(stretch), plan.length());
    track.cant = cropped(track.cant, stretch);
    track.plan = std::move(plan);
    return track;
}

double commonLength(const Alignment& first, const Alignment& second) {
    double length = 0.0;
    for (std::size_t i = 0; i < std::min(first.elements().size(), second.elements().size()); ++i) {
        const PlanElement& a = first.elements()[i];
        const PlanElement& b = second.elements()[i];
        const double shorter = std::min(a.length, b.length);
        if (!nearlyEqual(a.start, b.start, samePlace, 1e-8) ||
            !nearlyEqual(a.poseAt(shorter), b.poseAt(shorter), samePlace, 1e-8)) {
            break;
        }
        length += shorter;
        if (std::abs(a.length - b.length) > samePlace) {
            break;
        }
    }
    return length;
}

} // namespace

Track cropped(const Track& track, const Interval& stretch) {
    return covering(track, track.plan.cropped(stretch), stretch);
}

Track reversed(const Track& track) {
    Track turned = track;
    turned.plan = track.plan.reversed();
    turned.profile = endingAt(track.profile.reversed(), turned.length());
    turned.cant = reversed(track.cant, track.length());
    turned.classes.clear();
    for (std::size_t i = track.classes.size(); i-- > 0;) {
        turned.classes.push_back({track.length() - classExtent(track, i).to, track.classes[i].trackClass});
    }
    std::ranges::reverse(turned.chainageJumps);
    for (ChainageJump& jump : turned.chainageJumps) {
        jump.distance = std::max(track.length() - jump.distance, 0.0);
    }
    return turned;
}

Track joined(const Track& first, const Track& second) {
    Track whole = first;
    whole.plan = first.plan.followedBy(second.plan);
    whole.profile = endingAt(first.profile.followedBy(second.profile), whole.length());
    whole.cant = joined(first.cant, first.length(), second.cant);
    for (const ClassChange& change : second.classes) {
        whole.classes.push_back({first.length() + change.distance, change.trackClass});
    }
    whole.classes = tidied(whole.classes, whole.length());
    for (const ChainageJump& jump : second.chainageJumps) {
        whole.chainageJumps.push_back({first.length() + jump.distance, jump.jump});
    }
    return whole;
}

Track withClass(Track track, const Interval& stretch, TrackClass trackClass) {
    const ClassChange resume{stretch.to, classAt(track, stretch.to)};
    std::erase_if(track.classes, [&](const ClassChange& change) { return stretch.contains(change.distance); });
    track.classes.insert(std::ranges::upper_bound(track.classes, stretch.from, {}, &ClassChange::distance),
                         {{stretch.from, trackClass}, resume});
    track.classes = tidied(track.classes, track.length());
    return track;
}

DistanceMap DistanceMap::between(const Alignment& before, const Alignment& after) {
    const double head = commonLength(before, after);
    const double tail =
        std::min(commonLength(before.reversed(), after.reversed()), std::min(before.length(), after.length()) - head);
    return {{head, before.length() - tail}, {head, after.length() - tail}};
}

double DistanceMap::operator()(double distance) const {
    if (distance <= before.from) {
        return distance + (after.from - before.from);
    }
    if (distance >= before.to) {
        return distance + (after.to - before.to);
    }
    return std::lerp(after.from, after.to, (distance - before.from) / before.length());
}

Track replanned(const Track& track, Alignment plan, const DistanceMap& map) {
    // Distances are first counted from the old start, wherever that has gone, so that chainage stays with the ground.
    const double origin = map(0.0);
    const auto remap = [&](auto items) {
        for (auto& item : items) {
            item.distance = map(item.distance) - origin;
        }
        return items;
    };
    Track result = track;
    result.profile = Profile(remap(track.profile.points()));
    result.classes = remap(track.classes);
    result.cant = remap(track.cant);
    result.chainageJumps = remap(track.chainageJumps);
    const Interval stretch{-origin, plan.length() - origin};
    if (origin == 0.0 && std::abs(result.profile.length() - stretch.to) < samePlace) {
        // Nothing is cut, so the points stay exactly as they are.
        result.profile = endingAt(result.profile, plan.length());
        result.plan = std::move(plan);
        return result;
    }
    result = covering(std::move(result), std::move(plan), stretch);
    if (track.startChainage == 0.0 && track.chainageJumps.empty()) {
        result.startChainage = 0.0;
    }
    return result;
}

Track withCant(Track track, const Interval& bend, double cant) {
    const PlanElement& first = track.plan.elements()[track.plan.elementAt(bend.from + samePlace)];
    const PlanElement& last = track.plan.elements()[track.plan.elementAt(bend.to - samePlace)];
    const bool easesIn = std::abs(first.startCurvature) < std::abs(first.endCurvature);
    const bool easesOut = std::abs(last.endCurvature) < std::abs(last.startCurvature);
    const double ramp = cantRampLength(std::max(cant, greatestCant(track, bend)));
    const Interval full{bend.from + (easesIn ? first.length : 0.0), bend.to - (easesOut ? last.length : 0.0)};
    const Interval cleared{easesIn ? bend.from : bend.from - ramp, easesOut ? bend.to : bend.to + ramp};
    std::erase_if(track.cant, [&](const CantPoint& point) { return cleared.grown(0.01).contains(point.distance); });
    if (cant > 0.0) {
        const double tilted = std::copysign(cant, first.turn());
        track.cant.insert(std::ranges::upper_bound(track.cant, bend.from, {}, &CantPoint::distance),
                          {{easesIn ? bend.from : bend.from - cantRampLength(cant), 0.0, first.easing},
                           {full.from, tilted},
                           {std::max(full.from, full.to), tilted, last.easing},
                           {easesOut ? bend.to : bend.to + cantRampLength(cant), 0.0}});
    }
    track.cant = cropped(track.cant, {0.0, track.length()});
    return track;
}

double greatestCant(const Track& track, const Interval& stretch) {
    double greatest = std::abs(cantAt(track.cant, stretch.middle()));
    for (const CantPoint& point : track.cant) {
        greatest = std::max(greatest, stretch.contains(point.distance) ? std::abs(point.cant) : 0.0);
    }
    return greatest;
}

} // namespace yardwright
