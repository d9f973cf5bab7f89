#include "core/scene/train_stops.h"

#include "core/boarding/train_motion.h"
#include "core/geometry/polyline.h"
#include "core/scene/crowd_scenario.h"
#include "core/scene/stance.h"

#include <limits>

namespace yardwright {
namespace {

/// Metres by which a passenger car's body is shorter than the car is over its couplers.
constexpr double gangwayLength = 0.5;

/// Metres that a train keeps behind the one that is leaving.
constexpr double trainSpacing = 20.0;

/// A point of a car's side, carried over to the platform's edge.
struct EdgePoint {
    Vec2 point;
    Vec2 inward;
    double gap = 0.0;
    double toEnd = 0.0; ///< Metres to the nearer end of the edge.
};

/// The places on each standing car that lie at these shares of its body's length.
std::vector<EdgePoint> edgePointsOf(const Scene& scene, const Train& train, const std::vector<double>& shares) {
    const Platform& platform = scene.platforms.at(train.platform);
    const PlatformLine line(scene, platform);
    const std::vector<Vec2> corners = line.parallel(platform.edgeOffset);
    if (corners.empty()) {
        return {};
    }
    const Polyline edge(corners);
    std::vector<EdgePoint> points;
    std::vector<Vehicle> cars = line.carsOf(train, line.stopOf(train));
    for (std::size_t i = 0; i < cars.size(); ++i) {
        const double middle =
            line.stopOf(train) - train.length() / 2.0 + (static_cast<double>(i) + 0.5) * train.car.length;
        // Turned so, the car's own axes run the same way as the line's.
        cars[i].flipped = line.partAt(middle).sign < 0.0;
        const Eigen::Isometry3d body = stanceOf(scene, cars[i]).body;
        for (const double share : shares) {
            const Vec3 onCar((share - 0.5) * (train.car.length - gangwayLength), line.side() * train.car.width / 2.0,
                             usualPlatformHeight);
            const Vec2 sill = (body * onCar).head<2>();
            const std::optional<double> place = edge.nearest(sill, platform.edgeOffset + train.car.width);
            if (!place) {
                continue;
            }
            const std::size_t chord = std::min(static_cast<std::size_t>(*place), corners.size() - 2);
            const Vec2 inward = line.side() * leftOf((corners[chord + 1] - corners[chord]).normalized());
            const Vec2 point = edge.pointAt(*place);
            points.push_back({point, inward, inward.dot(point - sill),
                              std::min((point - corners.front()).norm(), (point - corners.back()).norm())});
        }
    }
    return points;
}

double arrivingDirection(const Train& train) {
    return train.backwards ? -1.0 : 1.0;
}

/// Before a buffer stop, a train leaves the way it came.
double leavingDirection(const PlatformLine& line, const Train& train) {
    return line.isClosed(arrivingDirection(train)) ? -arrivingDirection(train) : arrivingDirection(train);
}

/// Seconds between the train's stop and its last car passing out of sight that way.
double secondsToLeaveSight(const PlatformLine& line, const Train& train, double direction) {
    const double end = direction > 0.0 ? line.rails().to : line.rails().from;
    return secondsFromStop(std::max(0.0, direction * (end - line.stopOf(train)) + train.length() / 2.0));
}

double clearingBetween(const PlatformLine& line, const Train& before, const Train& after) {
    const double away = leavingDirection(line, before);
    if (away != arrivingDirection(after)) {
        return secondsToLeaveSight(line, before, away) + secondsToLeaveSight(line, after, away);
    }
    // One speeds up as the other slows down, so they are closest when each has half of the way to make up.
    const double overlap = (before.length() + after.length()) / 2.0 + away * (after.stopOffset - before.stopOffset);
    return 2.0 * secondsFromStop(std::max(0.0, overlap + trainSpacing) / 2.0);
}

/// The train at a time, given when it stands. It has no cars while it is out of sight.
RunningTrain runningAt(const PlatformLine& line, const Train& train, const Interval& standing, double time) {
    RunningTrain running{.train = train.id, .doorsOpen = time >= standing.from && time < standing.to};
    double middle = line.stopOf(train);
    if (time < standing.from) {
        middle -= arrivingDirection(train) * distanceFromStop(standing.from - time);
    } else if (time > standing.to) {
        middle += leavingDirection(line, train) * distanceFromStop(time - standing.to);
    }
    if (!line.rails().grown(train.length() / 2.0).contains(middle)) {
        return running;
    }
    double distance = middle - (train.length() + train.car.length) / 2.0;
    for (Vehicle& car : line.carsOf(train, middle)) {
        distance += train.car.length;
        if (line.rails().grown(-train.car.bogieCentres / 2.0).contains(distance)) {
            running.cars.push_back(std::move(car));
        }
    }
    return running;
}

} // namespace

std::vector<TrainStop> stopsAt(const Scene& scene, const Platform& platform) {
    std::vector<TrainStop> stops;
    for (const auto& train : scene.trains.referringTo(platform.id)) {
        stops.push_back({train.get()});
    }
    std::ranges::sort(stops, {}, [](const TrainStop& stop) { return std::pair(stop.train->arrival, stop.train->id); });
    const PlatformLine line(scene, platform);
    for (std::size_t i = 1; i < stops.size(); ++i) {
        stops[i].clearing = clearingBetween(line, *stops[i - 1].train, *stops[i].train);
    }
    return stops;
}

std::optional<double> gapOf(const Scene& scene, const Train& train) {
    std::optional<double> least;
    // A car's ends swing out on the outside of a curve, and its middle on the inside.
    for (const EdgePoint& place : edgePointsOf(scene, train, {0.0, 0.5, 1.0})) {
        if (place.toEnd > 0.01) {
            least = std::min(place.gap, least.value_or(place.gap));
        }
    }
    return least;
}

std::vector<crowd::Door> doorsOf(const Scene& scene, const Train& train) {
    std::vector<double> shares;
    shares.reserve(static_cast<std::size_t>(train.doorsPerCar));
    for (int door = 0; door < train.doorsPerCar; ++door) {
        shares.push_back((door + 0.5) / train.doorsPerCar);
    }
    std::vector<crowd::Door> doors;
    for (const EdgePoint& place : edgePointsOf(scene, train, shares)) {
        if (place.toEnd >= train.doorWidth / 2.0) {
            doors.push_back({place.point, place.inward, train.doorWidth});
        }
    }
    return doors;
}

std::vector<RunningTrain> trainsAt(const Scene& scene, std::span<const crowd::CallRecord> records, double time) {
    constexpr double never = std::numeric_limits<double>::infinity();
    std::vector<RunningTrain> trains;
    for (const auto& platform : scene.platforms) {
        const PlatformLine line(scene, *platform);
        double lastDeparture = -never;
        for (const auto& [train, clearing] : stopsAt(scene, *platform)) {
            Interval standing{std::max(train->arrival, lastDeparture + clearing)};
            standing.to = standing.from + train->leastDwell;
            const auto record = std::ranges::find(records, train->id, &crowd::CallRecord::train);
            if (record != records.end() && record->arrived) {
                standing = {*record->arrived, record->departed.value_or(never)};
            }
            if (standing.from == never) {
                break;
            }
            if (RunningTrain running = runningAt(line, *train, standing, time); !running.cars.empty()) {
                trains.push_back(std::move(running));
            }
            lastDeparture = standing.to;
        }
    }
    return trains;
}

} // namespace yardwright
