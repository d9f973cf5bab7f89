#include "core/drawing/shunting/yard_look.h"

#include "core/drawing/plan_symbols.h"
#include "core/geometry/segments.h"
#include "core/track/ports.h"

namespace yardwright {
namespace {

constexpr double lineStep = 3.0; // Metres between the points of a line.

template <typename PointAt>
std::vector<Vec3> sampled(const Interval& stretch, PointAt pointAtDistance) {
    const int steps = std::max(static_cast<int>(std::ceil(stretch.length() / lineStep)), 1);
    std::vector<Vec3> line;
    for (int step = 0; step <= steps; ++step) {
        line.push_back(pointAtDistance(std::lerp(stretch.from, stretch.to, static_cast<double>(step) / steps)));
    }
    return line;
}

std::vector<Vec2> inPlan(const std::vector<Vec3>& line) {
    std::vector<Vec2> flat(line.size());
    std::ranges::transform(line, flat.begin(), [](const Vec3& point) -> Vec2 { return point.head<2>(); });
    return flat;
}

void shapeTurnout(const Scene& scene, const Turnout& turnout, PointsLook& look) {
    const Track& parent = scene.tracks.at(turnout.parent);
    const Track& track = look.reversed ? scene.tracks.at(turnout.branch.track) : parent;
    const double toe = look.reversed ? distanceOf(track, turnout.branch.side) : turnout.distance;
    const double sign = look.reversed ? -outwardSign(turnout.branch.side) : turnout.sign();
    look.length = turnout.extent().length();
    look.position = pointAt(parent, turnout.distance).position;
    look.heading = toePose(turnout, parent).heading;
    look.hand = turnout.hand == Hand::Left ? 1.0 : -1.0;
    const double heel = std::clamp(toe + sign * look.length, 0.0, track.length());
    look.roads = {spaceLineAlong(track, Interval::between(toe, heel))};
}

void shapeSlip(const Scene& scene, const Diamond& slip, PointsLook& look) {
    const Track& first = scene.tracks.at(slip.first);
    const Track& second = scene.tracks.at(slip.second);
    const TrackPoint middle = pointAt(first, slip.firstDistance);
    look.length = 2.0 * slip.reach;
    look.position = middle.position;
    look.heading = middle.heading;
    look.hand = slip.slips == Slips::Right ? -1.0 : 1.0;
    if (!look.reversed) {
        for (const TrackSpot& spot : {slip.firstSpot(), slip.secondSpot()}) {
            look.roads.push_back(
                spaceLineAlong(scene.tracks.at(spot.track), Interval{spot.distance, spot.distance}.grown(slip.reach)));
        }
        return;
    }
    for (const SlipRoad& road : slipRoadsOf(slip, first, second)) {
        const double from = first.profile.levelAt(road.from.distance);
        const double to = second.profile.levelAt(road.to.distance);
        look.roads.push_back(sampled({0.0, road.plan.length()}, [&](double along) {
            const Vec2 point = road.plan.poseAt(along).point;
            return Vec3(point.x(), point.y(), std::lerp(from, to, along / road.plan.length()));
        }));
    }
}

void drawMoving(const MovingVehicle& moving, double glow, DrawList& list) {
    const Pose body = bodyPoseOf(moving.stance);
    const VehicleType& type = moving.vehicle.type;
    drawVehicle(moving.vehicle, body, list);
    if (glow > 0.0) {
        drawVehicleGlow(outlineOf(type, body), glow, list);
    }
    if (moving.reverser != 0) {
        const Pose ahead = moving.reverser > 0 ? body : body.turnedRound();
        list.marks.push_back({ahead.ahead(type.length / 2.0 + 1.5), MarkShape::Arrow, Ink::Locomotive, ahead.heading});
    }
    const std::string note = moving.note.empty() && moving.vehicle.handBrake ? translated("Hand brake") : moving.note;
    if (!note.empty()) {
        list.labels.push_back({{body.point}, note, Ink::Note, 0, 20.0, fromPixels(15.0, type.length)});
    }
}

double distanceTo(const Segment& segment, const Vec2& point) {
    return (segment.from + nearestShare(segment, point) * (segment.to - segment.from) - point).norm();
}

} // namespace

const MovingVehicle* YardLook::find(Id vehicle) const {
    const auto found = std::ranges::find(vehicles, vehicle, [](const auto& moving) { return moving.vehicle.id; });
    return vehicle == Id::None || found == vehicles.end() ? nullptr : &*found;
}

Box3 boundsOf(const MovingVehicle& moving) {
    const VehicleType& type = moving.vehicle.type;
    const Vec3 corner(type.length / 2.0, type.width / 2.0, type.height);
    return Box3(Vec3(-corner.x(), -corner.y(), 0.0), corner).transformed(moving.stance.body);
}

std::vector<Vec3> spaceLineAlong(const Track& track, const Interval& stretch) {
    return sampled(stretch, [&track](double distance) { return pointAt(track, distance).position; });
}

PointsLook pointsLookOf(const Scene& scene, Id points, bool reversed) {
    PointsLook look{.id = points, .reversed = reversed};
    if (const auto turnout = scene.turnouts.find(points)) {
        shapeTurnout(scene, *turnout, look);
    } else {
        shapeSlip(scene, scene.diamonds.at(points), look);
    }
    return look;
}

Scene withoutVehicles(Scene scene) {
    scene.vehicles = {};
    return scene;
}

DrawList drawYardLook(const YardLook& look, const Selection& selection, Id hover) {
    DrawList list;
    for (const PointsLook& points : look.points) {
        const Ink ink = points.moving ? Ink::Warning : points.locked ? Ink::Error : Ink::Exit;
        for (const std::vector<Vec3>& road : points.roads) {
            list.paths.push_back({inPlan(road), ink, Layer::Equipment, PathStyle::Line, 2.6, 0.8});
        }
    }
    for (const std::vector<Vec3>& line : look.retardersAtWork) {
        list.paths.push_back({inPlan(line), Ink::Error, Layer::Equipment, PathStyle::Line, 11.0, 5.0, 0.6});
    }
    for (const MovingVehicle& moving : look.vehicles) {
        const Id id = moving.vehicle.id;
        drawMoving(moving, id == Id::None ? 0.0 : involves(selection, id) ? 0.4 : id == hover ? 0.22 : 0.0, list);
    }
    if (look.spot) {
        list.marks.push_back({look.spot->head<2>(), MarkShape::Circle, Ink::Guide});
    }
    return list;
}

Scene withVehiclesOf(const YardLook& look, Scene scene) {
    scene.vehicles = {};
    for (const MovingVehicle& moving : look.vehicles) {
        if (scene.tracks.find(moving.vehicle.track)) {
            Vehicle vehicle = moving.vehicle;
            vehicle.id = vehicle.id == Id::None ? scene.newId() : vehicle.id;
            scene.vehicles.put(std::move(vehicle));
        }
    }
    return scene;
}

std::vector<PointsSign> signsOf(const YardLook& look, double metresPerPixel) {
    constexpr double leastPixels = 22.0;
    constexpr double clearOfVehicles = 1.8; // Metres from the centre line.
    const double radius = (pointsSignRadius + 1.0) * metresPerPixel;
    std::vector<PointsSign> all;
    for (const PointsLook& points : look.points) {
        if (points.length >= leastPixels * metresPerPixel) {
            const Pose toe{points.position.head<2>(), points.heading};
            all.push_back({&points, toe.ahead(0.0, -points.hand * (clearOfVehicles + radius))});
        }
    }
    std::vector<PointsSign> clear;
    std::ranges::copy_if(all, std::back_inserter(clear), [&](const PointsSign& sign) {
        return std::ranges::none_of(all, [&](const PointsSign& other) {
            return other.points != sign.points && (other.at - sign.at).squaredNorm() < 4.0 * radius * radius;
        });
    });
    return clear;
}

Id objectAt(const YardLook& look, const Pointer& pointer) {
    const double pixel = pointer.pixel.x();
    for (const PointsSign& sign : signsOf(look, pixel)) {
        if (pointer.pixelsTo(sign.at) <= pointsSignRadius + 1.0) {
            return sign.points->id;
        }
    }
    for (const MovingVehicle& moving : look.vehicles) {
        const Vec2 local = bodyPoseOf(moving.stance).local(pointer.at).cwiseAbs();
        const VehicleType& type = moving.vehicle.type;
        if (local.x() <= type.length / 2.0 && local.y() <= std::max(type.width / 2.0, 3.0 * pixel)) {
            return moving.vehicle.id;
        }
    }
    std::pair<double, Id> nearest{std::max(2.5, 8.0 * pixel), Id::None};
    for (const PointsLook& points : look.points) {
        for (const std::vector<Vec3>& road : points.roads) {
            const Segment chord{road.front().head<2>(), road.back().head<2>()};
            nearest = std::min(nearest, {distanceTo(chord, pointer.at), points.id});
        }
    }
    return nearest.second;
}

} // namespace yardwright
