#include "core/scene/shunting/roll.h"

#include "core/scene/shunting/rail_pieces.h"
#include "core/trains/dynamics/traffic.h"

namespace yardwright {
namespace {

constexpr double beyond = 100.0; // The rails run on so far past the track's ends, for a vehicle's bogies.

Result<void> validate(const RollRequest& request, const Track& track) {
    constexpr Unit speed = Unit::MetresPerSecond;
    if (constexpr Interval steps{0.001, longestStep}; !steps.contains(request.step)) {
        return fail("The step must be from {} to {} s, not {} s", steps.from, steps.to, request.step);
    }
    std::vector<std::pair<FieldInfo, double>> figures{
        {{"", translated("The start"), Unit::Metres, {0.0, track.length()}}, request.from},
        {{"", translated("The speed"), speed, {-100.0, 100.0}}, request.speed},
        {{"", translated("The resistance"), Unit::PerMille, {0.0, 0.1}}, request.resistance.value_or(0.0)},
        {{"", translated("The drag area"), Unit::SquareMetres, {0.0, 100.0}}, request.dragArea.value_or(0.0)},
        {{"", translated("The head wind"), speed, {-50.0, 50.0}}, request.headWind}};
    if (!request.vehicle) {
        figures.push_back({{"", translated("The mass"), Unit::Tonnes, {0.5, 1000.0}}, request.mass});
        figures.push_back(
            {{"", translated("The number of axles"), Unit::None, {0.0, 64.0}}, static_cast<double>(request.axles)});
    }
    for (const auto& [field, value] : figures) {
        if (Result<void> valid = validate(field, value); !valid) {
            return valid;
        }
    }
    return {};
}

Wagon wagonFor(const RollRequest& request) {
    Wagon wagon =
        request.vehicle
            ? wagonOf(*request.vehicle)
            : Wagon{.axles = request.axles, .mass = request.mass, .resistance = usualResistance(request.mass)};
    wagon.resistance = request.resistance.value_or(wagon.resistance);
    wagon.dragArea = request.dragArea.value_or(wagon.dragArea);
    return wagon;
}

std::shared_ptr<const Railway> railwayAlong(const Scene& scene, const Track& track) {
    auto railway = std::make_shared<Railway>();
    const Interval stretch = Interval{0.0, track.length()}.grown(beyond);
    railway->edges.push_back(
        {.length = stretch.length(), .ends = {RailEnd{0}, RailEnd{1}}, .pieces = piecesOf(scene, track, stretch)});
    railway->nodes.resize(2);
    for (const auto& retarder : scene.retarders) {
        railway->retarders.push_back(*retarder);
    }
    return railway;
}

/// Keeps enough of a wagon's steps that the acceleration between two of those kept is even.
class Recorder {
public:
    void add(const RollPoint& point) {
        constexpr double even = 2e-4; // m/s².
        if (curve_.size() > 1) {
            const RollPoint& kept = curve_[curve_.size() - 2];
            const double now = (point.speed - curve_.back().speed) / (point.time - curve_.back().time);
            if (std::abs(now - acceleration_) < even && std::abs(point.distance - kept.distance) <= 1.0) {
                curve_.back() = point;
                return;
            }
        }
        if (!curve_.empty()) {
            acceleration_ = (point.speed - curve_.back().speed) / (point.time - curve_.back().time);
        }
        curve_.push_back(point);
    }

    RollCurve& curve() { return curve_; }

private:
    RollCurve curve_;
    double acceleration_ = 0.0;
};

} // namespace

Result<Roll> roll(const Scene& scene, const RollRequest& request) {
    const auto track = scene.tracks.find(request.track);
    if (!track) {
        return fail("there is no such track to roll on");
    }
    if (const Result<void> valid = validate(request, *track); !valid) {
        return failure(valid);
    }
    const Wagon wagon = wagonFor(request);
    // From rest it goes downhill.
    const auto levelAt = [&](double distance) {
        const double half = wagon.bogieCentres / 2.0;
        return (track->profile.levelAt(distance - half) + track->profile.levelAt(distance + half)) / 2.0;
    };
    const bool backwards =
        request.speed == 0.0 ? levelAt(request.from + 0.01) > levelAt(request.from - 0.01) + 1e-9 : request.speed < 0.0;
    const double sign = backwards ? -1.0 : 1.0;
    const Start start{wagon, {0, beyond + request.from, sign}, std::abs(request.speed), {.headWind = request.headWind}};
    Traffic traffic(railwayAlong(scene, *track), {&start, 1}, scene.shunting.running, request.step);
    const double end = backwards ? 0.0 : track->length();

    Recorder recorder;
    RollCurve& curve = recorder.curve();
    const auto record = [&] {
        const double distance = request.from + sign * traffic.bodies().front().place;
        const double speed = std::max(traffic.speedOf(0), 0.0);
        recorder.add({distance, traffic.time(), speed, speed * speed / (2.0 * wagon.gravity()), levelAt(distance)});
    };
    record();
    while (traffic.time() < longestPlan) {
        if (sign * (curve.back().distance - end) >= 0.0) {
            curve.back() = pointAt(curve, end).value_or(curve.back());
            return Roll{RollEnd::TrackEnd, std::move(curve)};
        }
        traffic.advance(std::min(request.step, 0.9 / std::max(traffic.speedOf(0), 1.0)));
        record();
        if (traffic.speedOf(0) <= 0.0) {
            traffic.advance(request.step);
            return Roll{traffic.speedOf(0) < 0.0 ? RollEnd::RunsBack : RollEnd::Stopped, std::move(curve)};
        }
    }
    return Roll{RollEnd::StillRolling, std::move(curve)};
}

} // namespace yardwright
