#include "core/drawing/fixture_symbols.h"

#include "core/drawing/plan_symbols.h"
#include "core/scene/edits/yard_edits.h"
#include "core/scene/fouling.h"

namespace yardwright {
namespace {

std::vector<Vec2> lineAround(const Scene& scene, const TrackSpot& spot, double reach) {
    return lineAlong(scene.tracks.at(spot.track).plan, Interval{spot.distance, spot.distance}.grown(reach));
}

void drawRetarder(const Track& track, const Retarder& retarder, DrawList& list) {
    list.paths.push_back({lineAlong(track.plan, retarder.extent()),
                          Ink::Warning,
                          Layer::Equipment,
                          PathStyle::Line,
                          4.0,
                          1.8,
                          1.0,
                          {0.0, railScale}});
    for (const double side : {-0.5, 0.5}) {
        list.paths.push_back({lineAlong(track.plan, retarder.extent(), side * (track.gauge + 0.07)),
                              Ink::Warning,
                              Layer::Equipment,
                              PathStyle::Line,
                              3.0,
                              0.55,
                              0.85,
                              {railScale}});
    }
    list.labels.push_back({{track.plan.poseAt(retarder.distance).point},
                           retarder.name,
                           Ink::Faint,
                           2,
                           17.0,
                           fromPixels(70.0, retarder.length)});
}

/// A glow on each of its tracks would run into one blot.
std::vector<Vec2> frameRound(const Scene& scene, const Yard& yard) {
    const Turnout& first = firstTurnoutOf(scene, yard);
    const Pose axis = toePose(first, scene.tracks.at(first.parent));
    Box2 box;
    for (const Id track : yard.tracks) {
        const Alignment& plan = scene.tracks.at(track).plan;
        for (const double distance : plan.sampleDistances(1.0)) {
            box.extend(axis.local(plan.poseAt(distance).point));
        }
    }
    const Vec2 margin = Vec2::Constant(4.0 + box.sizes().x() / 100.0);
    const Vec2 low = box.min() - margin;
    const Vec2 high = box.max() + margin;
    return {axis.ahead(low.x(), low.y()), axis.ahead(high.x(), low.y()), axis.ahead(high.x(), high.y()),
            axis.ahead(low.x(), high.y()), axis.ahead(low.x(), low.y())};
}

} // namespace

void drawDiamond(const Scene& scene, const Diamond& diamond, DrawList& list) {
    const Track& first = scene.tracks.at(diamond.first);
    const Track& second = scene.tracks.at(diamond.second);
    const Pose middle = first.plan.poseAt(diamond.firstDistance);
    const double angle = crossingAngle(diamond, first, second);
    const double sameWay =
        std::cos(second.plan.poseAt(diamond.secondDistance).heading - middle.heading) < 0.0 ? -1.0 : 1.0;
    const auto abreast = [&](double along) {
        return std::array{first.plan.poseAt(diamond.firstDistance + along).point,
                          second.plan.poseAt(diamond.secondDistance + sameWay * along).point};
    };
    // Plans show a diamond as two open wedges, point to point, and a slip as filled ones.
    const double length = std::max(diamond.reach, std::min(1.8 / std::abs(std::sin(angle)), 30.0));
    for (const double sign : {-1.0, 1.0}) {
        const std::array heels = abreast(sign * length);
        Path wedge{{middle.point, heels[0], heels[1], middle.point}, Ink::Text, Layer::Equipment, PathStyle::Line, 1.2};
        wedge.zooms = {0.0, railScale};
        if (diamond.slips != Slips::None) {
            wedge.style = PathStyle::Filled;
        }
        list.paths.push_back(wedge);
        list.paths.push_back({wedge.points, Ink::Text, Layer::Bed, PathStyle::Filled, 0.0, 0.0, 0.3, {railScale}});
        const std::array fouling = abreast(sign * foulingReachOf(scene, diamond));
        list.marks.push_back({(fouling[0] + fouling[1]) / 2.0, MarkShape::Dot, Ink::Warning, 0.0, {1.8}});
    }
    for (const SlipRoad& road : slipRoadsOf(diamond, first, second)) {
        // The road itself strays too little to be seen from afar, so a stroke beside it stands for it.
        const Interval whole{0.0, road.plan.length()};
        const double inside = road.plan.curvatureAt(0.0) < 0.0 ? -1.0 : 1.0;
        list.paths.push_back({lineAlong(road.plan, whole.grown(-0.2 * whole.length()), 1.1 * inside),
                              Ink::Text,
                              Layer::Equipment,
                              PathStyle::Line,
                              1.2,
                              0.0,
                              1.0,
                              {0.0, railScale}});
        for (const double side : {-0.5, 0.5}) {
            list.paths.push_back({lineAlong(road.plan, whole, side * (first.gauge + 0.07)),
                                  Ink::Text,
                                  Layer::Rails,
                                  PathStyle::Line,
                                  1.0,
                                  0.07,
                                  1.0,
                                  {railScale}});
        }
    }
    list.labels.push_back({{middle.point}, diamond.name, Ink::Faint, 2, 17.0, fromPixels(90.0, 2.0 * length)});
}

void drawUsableLength(const Scene& scene, const Track& track, DrawList& list) {
    const Interval usable = usableExtent(scene, track.id);
    if (usable.length() >= 1.0 && classAt(track, usable.middle()) == TrackClass::Standing) {
        Label label{{}, translated("{:.0f} m usable", std::floor(usable.length() + 1e-3)), Ink::Faint, 3};
        // From further away it would cover the next track too.
        label.zooms = {std::max(3.0, fromPixels(300.0, usable.length()).least)};
        for (const double share : {0.5, 0.35, 0.2}) {
            label.places.push_back(track.plan.poseAt(std::lerp(usable.from, usable.to, share)).point);
        }
        list.labels.push_back(std::move(label));
    }
}

void drawFixtures(const Scene& scene, const Track& track, DrawList& list) {
    for (const auto& diamond : scene.diamonds.referringTo(track.id)) {
        if (diamond->first == track.id) {
            drawDiamond(scene, *diamond, list);
        }
    }
    for (const auto& retarder : scene.retarders.referringTo(track.id)) {
        drawRetarder(track, *retarder, list);
    }
    if (std::ranges::count(track.classes, TrackClass::Standing, &ClassChange::trackClass) > 0) {
        drawUsableLength(scene, track, list);
    }
}

std::vector<std::vector<Vec2>> fixtureTracesOf(const Scene& scene, Id id) {
    if (const auto diamond = scene.diamonds.find(id)) {
        return {lineAround(scene, diamond->firstSpot(), diamond->reach),
                lineAround(scene, diamond->secondSpot(), diamond->reach)};
    }
    if (const auto retarder = scene.retarders.find(id)) {
        return {lineAround(scene, {retarder->track, retarder->distance}, retarder->length / 2.0)};
    }
    const auto yard = scene.yards.find(id);
    return yard ? std::vector<std::vector<Vec2>>{frameRound(scene, *yard)} : std::vector<std::vector<Vec2>>{};
}

} // namespace yardwright
