#include "core/track/held_ends.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

/// A point that was typed to the millimetre may be a little off a tangent that it is meant to be on.
bool liesAhead(const Pose& pose, const Vec2& point) {
    const Vec2 local = pose.local(point);
    return std::abs(local.y()) < std::min(0.002, local.x() * leastKink / 10.0);
}

/// Where two rays meet, if they do.
std::optional<Vec2> meetingOf(const Pose& first, const Pose& second) {
    const double slant = cross(directionOf(first.heading), directionOf(second.heading));
    if (std::abs(slant) < 1e-6) {
        return std::nullopt;
    }
    const Vec2 point = first.ahead(cross(second.point - first.point, directionOf(second.heading)) / slant);
    const bool ahead = first.local(point).x() > shortestTrack && second.local(point).x() > shortestTrack;
    return ahead ? std::optional(point) : std::nullopt;
}

/// The corner on the pose's tangent whose curve starts at the pose and ends aiming at the target. The curve may use
/// `share` of the way there, and is tightened if it needs more.
Result<Corner> cornerTowards(const Pose& pose, const Vec2& target, CurveSpec curve, double share) {
    const Vec2 local = pose.local(target);
    const double aside = std::abs(local.y());
    curve.radius = std::min(curve.radius, share * local.squaredNorm() / (2.0 * aside));
    if (curve.radius < tightestFit) {
        return fail("There is no room for a curve here: go further ahead");
    }
    const Vec2 fromCentre(local.x(), aside - curve.radius);
    const double turn = headingOf(fromCentre) + std::asin(std::min(curve.radius / fromCentre.norm(), 1.0));
    if (!(turn > 0.0 && turn < widestTurn)) {
        return fail("The track cannot turn back to there in one curve: add a corner on the way");
    }
    double tangent = curve.radius * std::tan(turn / 2.0);
    for (int step = 0; step < 50 && curve.transition > 0.0; ++step) {
        const double longer = tangentsOf(turnedBy(bendOf(curve), std::atan2(aside, local.x() - tangent))).in;
        tangent = std::min(longer, share * local.norm());
    }
    return Corner{pose.ahead(std::max(tangent, 2.0 * shortestTrack)), bendOf(curve)};
}

/// Adds a lead-in after the first corner if it needs one.
Result<void> leadFromFirst(Corners& corners, const Pose& pose, const CurveSpec& curve, bool farEndFree) {
    if (liesAhead(pose, corners[1].point)) {
        if (const Vec2 local = pose.local(corners[1].point); std::abs(local.y()) > samePlace) {
            corners[1].point = pose.ahead(local.x());
            loosen(corners, 1);
        }
        return {};
    }
    const bool aimsAtFreeEnd = corners.size() == 2 && farEndFree;
    return cornerTowards(pose, corners[1].point, curve, aimsAtFreeEnd ? 1.0 : 0.5).map([&](const Corner& corner) {
        corners.insert(corners.begin() + 1, corner);
        loosen(corners, 1);
    });
}

/// Two lead-ins that aim at each other, for ends that no single corner joins.
Result<Corners> reverseCurves(Corners corners, const Pose& start, const Pose& end, const CurveSpec& curve) {
    const Vec2 middle = (start.point + end.point) / 2.0;
    Result<Corner> first = Corner{middle};
    Result<Corner> second = first;
    for (int step = 0; step < 30 && first && second; ++step) {
        first = cornerTowards(start, second->point, curve, 0.5);
        second = first.and_then([&](const Corner& aim) { return cornerTowards(end, aim.point, curve, 0.5); });
    }
    if (!second) {
        return fail("These ends face away from each other: draw the track between them by its corners");
    }
    corners.insert(corners.begin() + 1, {*first, *second});
    corners.front().laid = corners.back().laid = false;
    return corners;
}

void placeEnd(Corners& corners, std::size_t index, const std::optional<Pose>& pose) {
    if (pose && (corners[index].point - pose->point).norm() > samePlace) {
        corners[index].point = pose->point;
        loosen(corners, index);
    }
}

} // namespace

Corners pinned(Corners corners, const HeldEnds& ends) {
    placeEnd(corners, 0, ends.start);
    placeEnd(corners, corners.size() - 1, ends.end);
    return corners;
}

Result<Corners> leadIn(Corners corners, const HeldEnds& ends, const CurveSpec& curve) {
    corners = pinned(std::move(corners), ends);
    if (corners.size() == 2 && ends.start && ends.end) {
        if (liesAhead(*ends.start, ends.end->point) && liesAhead(*ends.end, ends.start->point)) {
            return corners;
        }
        if (const std::optional<Vec2> meeting = meetingOf(*ends.start, *ends.end)) {
            const Corners single{{ends.start->point}, {*meeting, bendOf(curve)}, {ends.end->point}};
            if (layOut(single, Fit::Refuse)) {
                return single;
            }
        }
        return reverseCurves(std::move(corners), *ends.start, *ends.end, curve);
    }
    for (const auto& [held, other] : {std::pair{ends.start, ends.end}, std::pair{ends.end, ends.start}}) {
        if (Result<void> led = held ? leadFromFirst(corners, *held, curve, !other) : Result<void>(); !led) {
            return failure(led);
        }
        std::ranges::reverse(corners);
    }
    return corners;
}

void slideToMeet(Corners& corners, const HeldEnds& ends) {
    for (const std::optional<Pose>& held : {ends.start, ends.end}) {
        if (held && corners.size() > 2 && !liesAhead(*held, corners[1].point)) {
            const Pose back{corners[2].point, headingOf(corners[1].point - corners[2].point)};
            if (const std::optional<Vec2> meeting = meetingOf(*held, back)) {
                corners[1].point = *meeting;
                loosen(corners, 1);
            }
        }
        std::ranges::reverse(corners);
    }
}

} // namespace yardwright
