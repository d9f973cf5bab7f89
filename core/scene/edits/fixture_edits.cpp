#include "core/scene/edits/fixture_edits.h"

#include "core/scene/checks/track_checks.h"
#include "core/scene/edits/fixture_following.h"
#include "core/scene/edits/names.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

/// Tracks that meet at a flatter angle, in radians, are parting at a turnout or lie along each other.
constexpr double flattestCrossing = 0.02;

/// Fails if the stretch runs off the track, or into a turnout that dictates its shape.
Result<void> requireClear(const Scene& scene, const Track& track, const Interval& stretch, std::string_view what) {
    const Interval inner = stretch.grown(-1e-3);
    const bool onTurnout = std::ranges::any_of(turnoutsOn(scene, track.id), [&inner](const auto& turnout) {
        return !turnout->isAsLaid() && turnout->extent().within(inner).length() > 0.0;
    });
    if (onTurnout || inner.within(freeExtent(scene, track)) != inner) {
        return fail("{} needs {} of {}, between its ends and clear of turnouts", what,
                    formatQuantity(stretch.length(), Unit::Metres), track.name);
    }
    return {};
}

Result<void> requireRoomForSlips(const Scene& scene, const Diamond& diamond) {
    Result<void> room;
    for (const TrackSpot& spot : {diamond.firstSpot(), diamond.secondSpot()}) {
        const Track& track = scene.tracks.at(spot.track);
        const Interval stretch = Interval{spot.distance, spot.distance}.grown(diamond.reach);
        room = room.and_then([&] { return requireClear(scene, track, stretch, translated("A slip")); });
        if (room && !track.existing && track.plan.greatestCurvature(stretch) > 0.0) {
            return fail("A slip needs a straight of {}, and would lie in a curve of {}",
                        formatQuantity(stretch.length(), Unit::Metres), track.name);
        }
    }
    return room;
}

} // namespace

std::optional<Diamond> diamondNear(const Scene& scene, const Vec2& point, double reach) {
    std::vector<TrackSpot> near;
    for (const auto& track : scene.tracks) {
        if (track->plan.box().exteriorDistance(point) <= reach) {
            if (const Projection place = track->plan.project(point); std::abs(place.offset) <= reach) {
                near.push_back({track->id, place.distance});
            }
        }
    }
    std::optional<Diamond> best;
    for (std::size_t i = 0; i < near.size(); ++i) {
        for (std::size_t j = i + 1; j < near.size(); ++j) {
            const Track& first = scene.tracks.at(near[i].track);
            const Track& second = scene.tracks.at(near[j].track);
            const auto crossing = crossingNear(first, near[i].distance, second, near[j].distance);
            if (!crossing) {
                continue;
            }
            const Diamond found{Id::None, {}, first.id, crossing->first, second.id, crossing->second};
            const double away = (first.plan.poseAt(found.firstDistance).point - point).norm();
            const double inside = std::min({found.firstDistance, first.length() - found.firstDistance,
                                            found.secondDistance, second.length() - found.secondDistance});
            if (away <= reach && inside > 1.0 && std::abs(crossingAngle(found, first, second)) > flattestCrossing) {
                reach = away;
                best = found;
            }
        }
    }
    for (const auto& diamond : scene.diamonds.referringTo(best ? best->first : Id::None)) {
        for (const TrackSpot& spot : {diamond->firstSpot(), diamond->secondSpot()}) {
            if (spot.track == best->first && std::abs(spot.distance - best->firstDistance) < widestGap) {
                return *diamond;
            }
        }
    }
    return best;
}

Result<Scene> placeDiamond(Scene scene, Diamond diamond, double radius) {
    const Track& first = scene.tracks.at(diamond.first);
    const Track& second = scene.tracks.at(diamond.second);
    const double step =
        std::abs(first.profile.levelAt(diamond.firstDistance) - second.profile.levelAt(diamond.secondDistance));
    if (diamond.id == Id::None && step > diamondLevelTolerance) {
        return fail("{} and {} cross with a difference in level of {}; the most for a diamond is {}", first.name,
                    second.name, formatQuantity(step, Unit::Millimetres),
                    formatQuantity(diamondLevelTolerance, Unit::Millimetres));
    }
    if (first.gauge != second.gauge && diamond.slips != Slips::None) {
        return fail("{} and {} have different gauges", first.name, second.name);
    }
    const double angle = std::abs(crossingAngle(diamond, first, second));
    const Range& reaches = fieldOf<Diamond>("reach").info.range;
    // Without slip roads, the reach is that of the crossing's own ironwork.
    diamond.reach = diamond.slips == Slips::None ? std::clamp(first.gauge / 2.0 / std::tan(angle / 2.0), 1.5, 40.0)
                                                 : std::max(radius * std::tan(angle / 2.0), reaches.least);
    if (diamond.slips != Slips::None) {
        if (const double least = scene.rules.of(TrackClass::Siding).planRadius; fallsShort(radius, least)) {
            return fail("The least radius allowed for a slip road is {}", formatQuantity(least, Unit::Metres));
        }
        if (diamond.reach > reaches.most) {
            return fail("These tracks cross too steeply for slip roads of radius {}",
                        formatQuantity(radius, Unit::Metres));
        }
        if (Result<void> room = requireRoomForSlips(scene, diamond); !room) {
            return failure(room);
        }
    }
    if (diamond.id == Id::None) {
        diamond.id = scene.newId();
        diamond.name = Namer(scene).like(diamond.slips == Slips::None ? translated("Diamond 1") : translated("Slip 1"));
    }
    scene.diamonds.put(std::move(diamond));
    return scene;
}

double slipRadiusOf(const Scene& scene, const Diamond& diamond) {
    const double angle = crossingAngle(diamond, scene.tracks.at(diamond.first), scene.tracks.at(diamond.second));
    return diamond.reach / std::tan(std::abs(angle) / 2.0);
}

Result<Scene> placeRetarder(Scene scene, Retarder retarder) {
    const Result<void> room = validateFields(retarder).and_then([&] {
        return requireClear(scene, scene.tracks.at(retarder.track), retarder.extent(), translated("A retarder"));
    });
    if (!room) {
        return failure(room);
    }
    for (const auto& other : scene.retarders.referringTo(retarder.track)) {
        if (other->id != retarder.id && other->extent().within(retarder.extent()).length() > samePlace) {
            return fail("{} is in the way", other->name);
        }
    }
    if (retarder.id == Id::None) {
        retarder.id = scene.newId();
        retarder.name = Namer(scene).like(translated("Retarder 1"));
    }
    scene.retarders.put(std::move(retarder));
    return scene;
}

} // namespace yardwright
