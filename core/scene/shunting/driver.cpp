#include "core/scene/shunting/driver.h"

#include "core/scene/shunting/railway_of.h"

namespace yardwright {
namespace {

// As shares of a vehicle's weight.
constexpr double fullBrake = 0.1;
constexpr double handBrake = 0.06;

double standingBrake(const Vehicle& vehicle, bool byHand) {
    return std::max(vehicle.type.body == BodyStyle::Locomotive ? fullBrake : 0.0, byHand ? handBrake : 0.0);
}

Result<void> throwPoints(const PlanStep& step, const Scene& scene, Traffic& traffic) {
    const std::vector<RailPoints>& all = traffic.railway().points;
    const auto points = std::ranges::find(all, step.subject, &RailPoints::id);
    if (points == all.end()) {
        return fail("{} has no points", nameOf(scene, step.subject));
    }
    if (!traffic.setPoints(static_cast<std::size_t>(points - all.begin()), step.value != 0)) {
        return fail("{} is locked while a vehicle is on it", nameOf(scene, step.subject));
    }
    return {};
}

Result<void> workCoupler(const PlanStep& step, std::size_t body, const Vehicle& vehicle, Traffic& traffic) {
    const auto coupler = static_cast<std::size_t>(step.value);
    const std::string which = coupler == 0 ? translated("the front coupler") : translated("the rear coupler");
    const bool opens = step.action == Action::Uncouple;
    if (opens && !traffic.uncouple(body, coupler)) {
        return fail("{} of {} is not linked", which, vehicle.name);
    }
    if (!opens && !traffic.couple(body, coupler)) {
        return traffic.bodies()[body].couplers[coupler].state == Coupler::State::Linked
                   ? fail("{} of {} is linked already", which, vehicle.name)
                   : fail("{} of {} touches no other", which, vehicle.name);
    }
    const std::size_t other = traffic.bodies()[body].couplers[coupler].partner / 2;
    traffic.happenings().push_back({.time = traffic.time(),
                                    .kind = opens ? EventKind::Parted : EventKind::Coupled,
                                    .body = body,
                                    .other = other,
                                    .spot = traffic.spotOf(body, (coupler == 0 ? 0.5 : -0.5) * vehicle.type.length),
                                    .speed = std::abs(traffic.bodies()[body].speed - traffic.bodies()[other].speed)});
    return {};
}

} // namespace

Start startOf(const Railway& railway, const Vehicle& vehicle) {
    RailSpot spot = spotOn(railway, vehicle.track, vehicle.distance);
    spot.sign = vehicle.flipped ? -1.0 : 1.0;
    return {wagonOf(vehicle), spot, 0.0, {.brake = standingBrake(vehicle, vehicle.handBrake)}};
}

Consist consistOf(const Traffic& traffic, std::size_t body) {
    // Each member's flag says here whether its front coupler is the one that leads back to the body.
    const auto beyond = [&](std::size_t coupler) {
        Consist members;
        for (const Coupler* at = &traffic.bodies()[body].couplers[coupler]; at->state == Coupler::State::Linked;
             at = &traffic.bodies()[at->partner / 2].couplers[1 - at->partner % 2]) {
            members.push_back({at->partner / 2, at->partner % 2 == 0});
        }
        return members;
    };
    const std::array sides{beyond(0), beyond(1)};
    const std::size_t first = sides[0].size() <= sides[1].size() ? 0 : 1;
    Consist consist(sides[first].rbegin(), sides[first].rend());
    for (ConsistMember& member : consist) {
        member.frontFirst = !member.frontFirst;
    }
    consist.push_back({body, first == 0});
    consist.insert(consist.end(), sides[1 - first].begin(), sides[1 - first].end());
    return consist;
}

Result<void> validateSubject(const Scene& scene, const PlanStep& step) {
    if (!hasSubject(step.action)) {
        return {};
    }
    if (!contains(scene, step.subject)) {
        return step.action == Action::Points ? fail("its points are not in the scene")
                                             : fail("its vehicle is not in the scene");
    }
    const std::string name = nameOf(scene, step.subject);
    if (step.action == Action::Points) {
        const auto diamond = scene.diamonds.find(step.subject);
        return scene.turnouts.find(step.subject) || (diamond && diamond->slips != Slips::None)
                   ? Result<void>()
                   : fail("{} has no points", name);
    }
    const auto vehicle = scene.vehicles.find(step.subject);
    if (!vehicle) {
        return fail("{} is not a vehicle", name);
    }
    if (step.action == Action::Drive && vehicle->type.body != BodyStyle::Locomotive) {
        return fail("{} is not a locomotive", name);
    }
    return {};
}

Driver::Driver(const std::vector<Vehicle>& vehicles) {
    std::ranges::transform(vehicles, std::back_inserter(handBrakes_), &Vehicle::handBrake);
}

Result<void> Driver::perform(const PlanStep& step, const Scene& scene, const std::vector<Vehicle>& vehicles,
                             Traffic& traffic) {
    if (step.action == Action::Points) {
        return throwPoints(step, scene, traffic);
    }
    const auto subject = std::ranges::lower_bound(vehicles, step.subject, {}, &Vehicle::id);
    Result<void> done = hasSubject(step.action)
                            ? handle(step, static_cast<std::size_t>(subject - vehicles.begin()), *subject, traffic)
                            : setCab(step, vehicles);
    apply(vehicles, traffic);
    return done;
}

Result<void> Driver::setCab(const PlanStep& step, const std::vector<Vehicle>& vehicles) {
    if (!cab_.locomotive) {
        return fail("no locomotive is being driven");
    }
    const Vehicle& locomotive = vehicles[*cab_.locomotive];
    if (step.action == Action::Notch && step.value > locomotive.type.notches) {
        return fail("{} has only {} notches", locomotive.name, locomotive.type.notches);
    }
    if (step.action == Action::Notch) {
        cab_.notch = step.value;
    } else {
        (step.action == Action::Reverser ? cab_.reverser : cab_.brake) = step.value;
    }
    return {};
}

Result<void> Driver::handle(const PlanStep& step, std::size_t index, const Vehicle& vehicle, Traffic& traffic) {
    if (step.action == Action::Drive) {
        cab_ = cab_.locomotive == index ? cab_ : Cab{index};
    } else if (step.action == Action::HandBrake) {
        handBrakes_[index] = step.value != 0;
    } else {
        return workCoupler(step, index, vehicle, traffic);
    }
    return {};
}

void Driver::apply(const std::vector<Vehicle>& vehicles, Traffic& traffic) const {
    std::vector<Controls> controls;
    controls.reserve(vehicles.size());
    for (std::size_t body = 0; body < vehicles.size(); ++body) {
        controls.push_back({.brake = standingBrake(vehicles[body], handBrakes_[body])});
    }
    if (cab_.locomotive) {
        for (const ConsistMember& member : consistOf(traffic, *cab_.locomotive)) {
            controls[member.vehicle].brake =
                std::max(fullBrake * cab_.brake / brakeSteps, handBrakes_[member.vehicle] ? handBrake : 0.0);
        }
        const VehicleType& type = vehicles[*cab_.locomotive].type;
        Controls& driven = controls[*cab_.locomotive];
        driven.traction = static_cast<double>(cab_.reverser * cab_.notch) / type.notches;
        driven.power = type.power;
        driven.startingEffort = type.tractiveEffort;
    }
    for (std::size_t body = 0; body < vehicles.size(); ++body) {
        traffic.control(body, controls[body]);
    }
}

} // namespace yardwright
