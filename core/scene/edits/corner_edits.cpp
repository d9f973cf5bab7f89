#include "core/scene/edits/corner_edits.h"

#include "core/scene/edits/replan.h"
#include "core/scene/edits/settle.h"
#include "core/scene/network.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Gives each curve that has changed the cant of the old corner nearest to its own.
void carryCant(Scene& draft, const Track& before, const Corners& oldCorners, const DistanceMap& map) {
    Track track = draft.tracks.at(before.id);
    const Corners corners = cornersOf(draft, track);
    const auto unchanged = [](const Corner& corner, const Corners& others) {
        return corner.bend.empty() || std::ranges::count(others, corner.bend, &Corner::bend) > 0;
    };
    for (const Corner& old : oldCorners) {
        if (!unchanged(old, corners)) {
            const double ramp =
                specOf(old.bend).transition > 0.0 ? 0.0 : cantRampLength(greatestCant(before, old.extent));
            const Interval was = old.extent.grown(ramp + shortestTrack);
            std::erase_if(track.cant, [&](const CantPoint& point) {
                return Interval{map(was.from), map(was.to)}.contains(point.distance);
            });
        }
    }
    for (const Corner& corner : corners) {
        if (!unchanged(corner, oldCorners)) {
            const auto away = [&](const Corner& old) {
                return std::abs(map(old.extent.middle()) - corner.extent.middle());
            };
            const Corner& old = *std::ranges::min_element(oldCorners, {}, away);
            track =
                withCant(std::move(track), corner.extent, old.bend.empty() ? 0.0 : greatestCant(before, old.extent));
        }
    }
    draft.tracks.put(std::move(track));
}

Result<Scene> relay(Scene scene, const Track& track, const Corners& before, const Corners& after, Fit fit) {
    return planThrough(scene, track, after, fit).and_then([&](const Alignment& plan) {
        // When an end has moved, everything keeps its distance from the other one.
        DistanceMap map = DistanceMap::between(track.plan, plan);
        if (after.back().point != before.back().point) {
            map = {};
        } else if (after.front().point != before.front().point) {
            map = DistanceMap::shift(plan.length() - track.length());
        }
        return replan(scene, track.id, plan, map).and_then([&] {
            if (!track.cant.empty()) {
                carryCant(scene, track, before, map);
            }
            return settled(std::move(scene), track.id, Changed::Plan);
        });
    });
}

/// Edits a copy of the track's corners, and lays the track through the result.
template <typename Change>
Result<Scene> withCorners(Scene scene, Id id, std::size_t index, Fit fit, Change change) {
    const auto track = scene.tracks.find(id);
    const Corners before = cornersOf(scene, *track);
    if (index >= before.size()) {
        return fail("{} has no such corner", track->name);
    }
    Corners after = before;
    const Result<void> changed = change(after, heldEndsOf(scene, *track));
    return changed.and_then([&] { return relay(std::move(scene), *track, before, after, fit); });
}

Result<void> requireMovable(const Corners& corners, std::size_t index, const HeldEnds& ends) {
    if ((index == 0 && ends.start) || (index + 1 == corners.size() && ends.end)) {
        return fail("This end is held by its joint or turnout");
    }
    return {};
}

bool isEnd(const Corners& corners, std::size_t index) {
    return index == 0 || index + 1 == corners.size();
}

/// Offers the usual radius again to each loose curve that lack of room has tightened. Such a curve touches what is
/// next to it, and has a radius that nobody would type.
void regrow(Corners& corners, double radius) {
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        Corner& corner = corners[i];
        const double now = specOf(corner.bend).radius;
        const double gap =
            std::min(corner.extent.from - corners[i - 1].extent.to, corners[i + 1].extent.from - corner.extent.to);
        if (!corner.laid && now < radius && gap < shortestTrack && std::abs(std::remainder(now, 0.1)) > 1e-5) {
            corner.bend = scaledBy(corner.bend, radius / now);
        }
    }
}

} // namespace

Result<Scene> moveCorner(Scene scene, Id track, std::size_t corner, const Vec2& point) {
    const double usual = usualCurve(scene, scene.tracks.at(track)).radius;
    const bool traced = scene.tracks.at(track).traced;
    const auto move = [&](Corners& corners, const HeldEnds& ends) {
        return requireMovable(corners, corner, ends).and_then([&]() -> Result<void> {
            const bool afterStart = corner == 1 && ends.start && !isEnd(corners, corner);
            const bool beforeEnd = corner + 2 == corners.size() && ends.end && !isEnd(corners, corner);
            corners[corner].point = point;
            if (afterStart != beforeEnd && !traced) {
                const Pose tangent = (afterStart ? ends.start : ends.end).value_or(Pose{});
                corners[corner].point = tangent.ahead(std::max(tangent.local(point).x(), 1.0));
            }
            loosen(corners, corner);
            regrow(corners, usual);
            return {};
        });
    };
    return withCorners(std::move(scene), track, corner, Fit::Shrink, move);
}

Result<Scene> insertCorner(Scene scene, Id track, std::size_t corner, const Vec2& point) {
    const Bend bend = scene.tracks.at(track).traced ? Bend{} : bendOf(usualCurve(scene, scene.tracks.at(track)));
    return withCorners(std::move(scene), track, corner, Fit::Shrink, [&](Corners& corners, const HeldEnds&) {
        const std::size_t index = std::max<std::size_t>(corner, 1);
        corners.insert(corners.begin() + static_cast<std::ptrdiff_t>(index), {point, bend});
        loosen(corners, index);
        return Result<void>();
    });
}

Result<Scene> removeCorner(Scene scene, Id track, std::size_t corner) {
    return withCorners(std::move(scene), track, corner, Fit::Shrink, [&](Corners& corners, const HeldEnds& ends) {
        return requireMovable(corners, corner, ends).and_then([&]() -> Result<void> {
            if (corners.size() == 2) {
                return fail("A track needs both its ends: delete the whole track instead");
            }
            loosen(corners, corner);
            corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(corner));
            corners.front().bend.clear();
            corners.back().bend.clear();
            return {};
        });
    });
}

Result<Scene> setCornerCurve(Scene scene, Id track, std::size_t corner, const CurveSpec& curve) {
    const auto round = [&](Corners& corners, const HeldEnds&) -> Result<void> {
        if (isEnd(corners, corner)) {
            return fail("A track's end has no curve");
        }
        return validateFields(curve)
            .and_then([&] { return bendFor(corners, corner, curve); })
            .map([&](const Bend& bend) {
                corners[corner].bend = bend;
                corners[corner].laid = false;
            });
    };
    return withCorners(std::move(scene), track, corner, Fit::Refuse, round);
}

Result<Scene> setCornerCant(Scene scene, Id track, std::size_t corner, double cant) {
    const Track& old = scene.tracks.at(track);
    const Corners corners = cornersOf(scene, old);
    if (corner >= corners.size() || corners[corner].bend.empty()) {
        return fail("Only a curve can be canted");
    }
    scene.tracks.put(withCant(old, corners[corner].extent, cant));
    return validate(scene.tracks.at(track)).map([&] { return scene; });
}

} // namespace yardwright
