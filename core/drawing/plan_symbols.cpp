#include "core/drawing/plan_symbols.h"

#include "core/drawing/carried_symbols.h"
#include "core/scene/fouling.h"
#include "core/scene/mesh_placement.h"
#include "core/scene/network.h"
#include "core/scene/scenery_outline.h"
#include "core/trains/footprint.h"

namespace yardwright {
namespace {

std::vector<Vec2> rectangle(const Pose& pose, const Interval& along, double width) {
    return {pose.ahead(along.from, width / 2.0), pose.ahead(along.to, width / 2.0), pose.ahead(along.to, -width / 2.0),
            pose.ahead(along.from, -width / 2.0)};
}

Interval bodyExtent(const VehicleType& type) {
    return Interval{}.grown(type.length / 2.0 - couplerLength);
}

/// Metres ahead of the vehicle's middle at which its name hides least of its loads.
double namePlaceOn(const Vehicle& vehicle) {
    const auto room = [&vehicle](double place) {
        double least = vehicle.type.length;
        for (const Cargo& item : vehicle.cargo) {
            least = std::min(least, std::abs(item.along - place));
        }
        return least;
    };
    return std::ranges::max({0.0, -0.31 * vehicle.type.length, 0.31 * vehicle.type.length}, {}, room);
}

void drawGeometryNotes(const Track& track, DrawList& list) {
    for (std::size_t i = 0; i < track.plan.elements().size(); ++i) {
        const PlanElement& element = track.plan.elements()[i];
        if (i > 0 && !track.traced) { // A vertex of a map is no tangent point.
            list.marks.push_back({element.start.point, MarkShape::Bar, Ink::Faint, element.start.heading,
                                  fromPixels(40.0, std::min(element.length, track.plan.elements()[i - 1].length))});
        }
        if (element.isArc()) {
            const std::string radius = formatNumber(std::round(1.0 / element.greatestCurvature()), Unit::Metres);
            list.labels.push_back({{element.poseAt(element.length / 2.0).point},
                                   "R " + radius,
                                   Ink::Faint,
                                   3,
                                   -16.0,
                                   fromPixels(50.0, element.length)});
        }
    }
    for (std::size_t i = 1; i + 1 < track.profile.points().size(); ++i) {
        const VerticalCurve& curve = track.profile.curve(i);
        if (curve.gradientIn > 0.0 && curve.gradientOut < 0.0 &&
            classAt(track, curve.point.distance) == TrackClass::Hump) {
            const double share = curve.gradientIn / (curve.gradientIn - curve.gradientOut);
            const TrackPoint top = pointAt(track, std::lerp(curve.extent().from, curve.extent().to, share));
            list.marks.push_back({top.position.head<2>(), MarkShape::Diamond, Ink::Hump});
            list.labels.push_back(
                {{top.position.head<2>()}, translated("Crest {:.2f} m", top.position.z()), Ink::Hump, 0, 19.0});
        }
    }
}

} // namespace

Ink inkOf(TrackClass trackClass) {
    return static_cast<Ink>(static_cast<int>(Ink::Main) + static_cast<int>(trackClass));
}

Ink inkOf(BodyStyle body) {
    return static_cast<Ink>(static_cast<int>(Ink::Locomotive) + static_cast<int>(body));
}

std::vector<Vec2> lineAlong(const Alignment& plan, const Interval& stretch, double offset) {
    constexpr double tolerance = 0.01;
    std::vector<Vec2> points{plan.poseAt(stretch.from).ahead(0.0, offset)};
    for (const double distance : plan.sampleDistances(tolerance)) {
        if (distance > stretch.from && distance < stretch.to) {
            points.push_back(plan.poseAt(distance).ahead(0.0, offset));
        }
    }
    points.push_back(plan.poseAt(stretch.to).ahead(0.0, offset));
    return points;
}

std::vector<Vec2> outlineOf(const Scene& scene, const Vehicle& vehicle) {
    return outlineOf(vehicle.type, bodyPoseOf(stanceOf(scene, vehicle)));
}

std::vector<Vec2> outlineOf(const VehicleType& type, const Pose& body) {
    return rectangle(body, bodyExtent(type), type.width);
}

Pose bodyPoseOf(const Stance& stance) {
    return poseOf(stance.body);
}

void drawVehicleGlow(std::vector<Vec2> outline, double opacity, DrawList& list) {
    outline.push_back(outline.front());
    list.paths.push_back(
        {std::move(outline), Ink::Selected, Layer::Highlight, PathStyle::Line, 3.0, 0.0, 2.0 * opacity});
}

void drawTrack(const Track& track, DrawList& list) {
    const Zooms near{railScale};
    for (std::size_t i = 0; i < track.classes.size(); ++i) {
        const std::vector<Vec2> line = lineAlong(track.plan, classExtent(track, i));
        const TrackClass trackClass = track.classes[i].trackClass;
        const double pixels = trackClass == TrackClass::Main || trackClass == TrackClass::Hump ? 2.6 : 1.7;
        // From far off, the tracks of a yard would run together at their usual width.
        constexpr double farScale = 0.5;
        list.paths.push_back(
            {line, inkOf(trackClass), Layer::Rails, PathStyle::Line, pixels - 0.7, 0.0, 1.0, {0.0, farScale}});
        list.paths.push_back(
            {line, inkOf(trackClass), Layer::Rails, PathStyle::Line, pixels, 0.0, 1.0, {farScale, railScale}});
        list.paths.push_back(
            {line, inkOf(trackClass), Layer::Bed, PathStyle::Line, 0.0, track.gauge + 2.0, 0.18, near});
    }
    const Interval whole{0.0, track.length()};
    list.paths.push_back({lineAlong(track.plan, whole),
                          Ink::Faint,
                          Layer::Sleepers,
                          PathStyle::Sleepers,
                          1.0,
                          track.gauge + 1.1,
                          0.55,
                          {2.0 * railScale}});
    for (const double side : {-0.5, 0.5}) {
        list.paths.push_back({lineAlong(track.plan, whole, side * (track.gauge + 0.07)), Ink::Text, Layer::Rails,
                              PathStyle::Line, 1.0, 0.07, 1.0, near});
    }
    Label name{.text = track.name, .zooms = fromPixels(50.0, track.length())};
    for (const double share : {0.8, 0.65, 0.5, 0.92, 0.35, 0.2, 0.08}) {
        name.places.push_back(track.plan.poseAt(share * track.length()).point);
    }
    list.labels.push_back(std::move(name));
    drawGeometryNotes(track, list);
}

void drawEnds(const Scene& scene, const Track& track, DrawList& list) {
    for (const Side side : bothSides) {
        const Port port{track.id, side};
        const Pose end = outwardPose(track, side);
        const Zooms zooms = fromPixels(20.0, track.length());
        if (bufferStopAt(scene, port)) {
            list.marks.push_back({end.point, MarkShape::Stop, Ink::Text, end.heading, {zooms.least, railScale}});
            list.paths.push_back({rectangle(end, {0.0, 0.6}, track.gauge + 1.2),
                                  Ink::Error,
                                  Layer::Equipment,
                                  PathStyle::Filled,
                                  0.0,
                                  0.0,
                                  1.0,
                                  {railScale}});
        } else if (jointAt(scene, port)) {
            list.marks.push_back({end.point, MarkShape::Bar, Ink::Text, end.heading, zooms});
        } else if (!turnoutAt(scene, port)) {
            list.marks.push_back({end.point, MarkShape::Dot, Ink::Guide, end.heading, zooms});
        }
    }
}

void drawTurnout(const Scene& scene, const Turnout& turnout, DrawList& list) {
    // Plans show a turnout as a filled wedge from its intersection point to its heels.
    const Track& parent = scene.tracks.at(turnout.parent);
    const Pose toe = toePose(turnout, parent);
    const Alignment leg = branchLineOf(scene, turnout);
    const Alignment through = throughLineOf(scene, turnout);
    const Vec2 intersection =
        turnout.isAsLaid() ? through.poseAt(turnout.type.toeLength).point : toe.ahead(turnout.type.toeLength);
    const std::vector<Vec2> wedge{intersection, through.poseAt(through.length()).point, leg.poseAt(leg.length()).point};
    list.paths.push_back({wedge, Ink::Text, Layer::Equipment, PathStyle::Filled, 2.5, 0.0, 1.0, {0.0, railScale}});
    list.paths.push_back({wedge, Ink::Text, Layer::Bed, PathStyle::Filled, 0.0, 0.0, 0.3, {railScale}});
    list.marks.push_back({toe.point, MarkShape::Bar, Ink::Text, toe.heading, fromPixels(12.0, turnout.type.length())});
    const double awayFromBranch = (turnout.hand == Hand::Left) == (std::cos(toe.heading) > 0.0) ? -1.0 : 1.0;
    list.labels.push_back({{intersection},
                           turnout.name,
                           Ink::Faint,
                           2,
                           17.0 * awayFromBranch,
                           fromPixels(90.0, turnout.type.length()),
                           false});
    if (const FoulingPoint fouling = foulingPointOf(scene, turnout); fouling.reached) {
        list.marks.push_back({fouling.position.head<2>(), MarkShape::Dot, Ink::Warning, 0.0, {1.8}});
    }
}

void drawVehicle(const Scene& scene, const Vehicle& vehicle, DrawList& list) {
    const Pose body = bodyPoseOf(stanceOf(scene, vehicle));
    drawVehicle(vehicle, body, list);
    drawCarried(scene, vehicle.id, body, list);
}

void drawVehicle(const Vehicle& vehicle, const Pose& body, DrawList& list) {
    const VehicleType& type = vehicle.type;
    const Interval extent = bodyExtent(type);
    constexpr double outlineScale = 2.0;
    list.paths.push_back({{body.ahead(extent.from), body.ahead(extent.to)},
                          inkOf(type.body),
                          Layer::Vehicles,
                          PathStyle::Line,
                          3.5,
                          type.width,
                          1.0,
                          {0.0, outlineScale}});
    list.paths.push_back({{body.ahead(-type.length / 2.0), body.ahead(type.length / 2.0)},
                          Ink::Text,
                          Layer::Equipment,
                          PathStyle::Line,
                          1.5,
                          0.3,
                          1.0,
                          {outlineScale}});
    list.paths.push_back({rectangle(body, extent, type.width),
                          inkOf(type.body),
                          Layer::Vehicles,
                          PathStyle::Outlined,
                          1.0,
                          0.0,
                          1.0,
                          {outlineScale}});
    list.paths.push_back(
        {{body.ahead(extent.to - 1.3, 0.7), body.ahead(extent.to - 0.4), body.ahead(extent.to - 1.3, -0.7)},
         Ink::Paper,
         Layer::Vehicles,
         PathStyle::Filled,
         0.0,
         0.0,
         0.9,
         {3.0}});
    list.labels.push_back({{body.ahead(namePlaceOn(vehicle))},
                           vehicle.name,
                           Ink::Text,
                           vehicleRank,
                           0.0,
                           fromPixels(115.0, type.length)});
}

void drawScenery(const Scene& scene, const Scenery& scenery, DrawList& list) {
    const MeshAsset& mesh = scene.meshes.at(scenery.mesh);
    const bool missing = !mesh.hasTriangles();
    const Ink ink = missing ? Ink::Error : Ink::Faint;
    const std::vector<Ring> rings = outlineOf(scene, scenery);
    // One polygon that goes back to its start after each ring leaves the holes unfilled.
    Path area{{}, ink, Layer::Bed, PathStyle::Filled, 0.0, 0.0, 0.25};
    for (const Ring& ring : rings) {
        area.points.insert(area.points.end(), ring.begin(), ring.end());
        area.points.push_back(rings.front().front());
        list.paths.push_back({ring, ink, Layer::Bed, missing ? PathStyle::Dashed : PathStyle::Line, 1.2});
    }
    list.paths.push_back(std::move(area));
    drawCarried(scene, scenery.id, scenery.pose(), list);
    const double size = scenery.scale * mesh.uprightBounds().sizes().head<2>().maxCoeff();
    const Vec2 middle = scenery.pose().point;
    list.marks.push_back({middle, MarkShape::Dot, ink, 0.0, {0.0, fromPixels(6.0, size).least}});
    if (missing) {
        list.labels.push_back({{middle}, translated("{} (missing)", scenery.name), ink, 1, 16.0});
    } else {
        list.labels.push_back({{middle}, scenery.name, Ink::Text, 1, 0.0, fromPixels(70.0, size)});
    }
}

} // namespace yardwright
