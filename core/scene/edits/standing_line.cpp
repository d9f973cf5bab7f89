#include "core/scene/edits/standing_line.h"

#include "core/track/centre_line.h"
#include "core/trains/footprint.h"
#include "core/trains/packing.h"

namespace yardwright {
namespace {

/// Longer than any train, so that a rake is never cut by the edge of the line.
constexpr double lineReach = 3000.0;

/// The other tracks that come near enough for vehicles on them to touch those on this one.
std::vector<const Track*> tracksNear(const Scene& scene, const Track& track) {
    constexpr double reach = 60.0; // The longest vehicle, in metres.
    std::vector<const Track*> near;
    for (const auto& other : scene.tracks) {
        if (other->id != track.id && other->plan.box().squaredExteriorDistance(track.plan.box()) <= reach * reach) {
            near.push_back(other.get());
        }
    }
    return near;
}

/// The stretch of our track from which a vehicle on another one bars vehicles of the given width.
std::optional<Interval> barredBy(const Vehicle& other, const Track& theirs, const Track& ours, const CentreLine& line,
                                 double width) {
    const Footprint taken = footprintOn(theirs, other);
    const Pose& body = taken.pose;
    const std::optional<Projection> beside = line.nearest(body.point, (other.type.length + width) / 2.0 + 1.0);
    if (!beside || std::abs(ours.profile.levelAt(beside->distance) - taken.level) > passingHeight + 1.0) {
        return std::nullopt;
    }
    std::optional<Interval> barred;
    constexpr double stride = 0.5;
    const int steps = 1 + static_cast<int>(other.type.length / stride);
    for (int step = 0; step <= steps; ++step) {
        const double along = other.type.length * (static_cast<double>(step) / steps - 0.5);
        for (const double side : {-0.5, 0.0, 0.5}) {
            if (const auto near = line.nearest(body.ahead(along, side * other.type.width), width / 2.0)) {
                const Interval here = Interval{near->distance, near->distance}.grown(stride);
                barred = barred ? Interval{std::min(barred->from, here.from), std::max(barred->to, here.to)} : here;
            }
        }
    }
    return barred;
}

} // namespace

StandingLine::StandingLine(const Scene& scene, Id track) {
    for (const Continuation& part : jointedRun(scene, track, lineReach)) {
        if (placeOf(part.track, 0.0)) {
            continue; // Round a loop and back.
        }
        parts_.push_back(part);
        const Interval covered = part.toOurs({0.0, scene.tracks.at(part.track).length()});
        extent_ = {std::min(extent_.from, covered.from), std::max(extent_.to, covered.to)};
        for (Vehicle& vehicle : vehiclesOn(scene, part.track)) {
            vehicle.distance = part.toOurs(vehicle.distance);
            vehicle.flipped = vehicle.flipped != (part.sign < 0.0);
            vehicles_.push_back(std::move(vehicle));
        }
    }
    std::ranges::stable_sort(vehicles_, {}, &Vehicle::distance);
}

std::optional<double> StandingLine::placeOf(Id track, double distance) const {
    const auto part = std::ranges::find(parts_, track, &Continuation::track);
    return part == parts_.end() ? std::nullopt : std::optional(part->toOurs(distance));
}

std::vector<Interval> StandingLine::clearStretches(const Scene& scene, double width) const {
    std::vector<Interval> barred;
    for (const Continuation& part : parts_) {
        const Track& ours = scene.tracks.at(part.track);
        const CentreLine line(ours.plan);
        for (const Track* theirs : tracksNear(scene, ours)) {
            if (placeOf(theirs->id, 0.0)) {
                continue;
            }
            for (const auto& other : scene.vehicles.referringTo(theirs->id)) {
                if (const std::optional<Interval> stretch = barredBy(*other, *theirs, ours, line, width)) {
                    barred.push_back(part.toOurs(*stretch));
                }
            }
        }
    }
    return subtract(extent_, std::move(barred));
}

void StandingLine::store(Scene& draft) const {
    for (Vehicle vehicle : vehicles_) {
        const auto outside = [&](const Continuation& part) {
            const double distance = part.toTheirs(vehicle.distance);
            return std::max(-distance, distance - draft.tracks.at(part.track).length());
        };
        const Continuation part = std::ranges::min(parts_, {}, outside);
        vehicle.track = part.track;
        vehicle.distance = std::max(part.toTheirs(vehicle.distance), 0.0);
        vehicle.flipped = vehicle.flipped != (part.sign < 0.0);
        const auto old = draft.vehicles.find(vehicle.id);
        if (old && old->track == vehicle.track && std::abs(old->distance - vehicle.distance) < 1e-9) {
            vehicle.distance = old->distance;
        }
        draft.vehicles.put(std::move(vehicle));
    }
}

std::size_t nearestStretch(const std::vector<Interval>& stretches, double distance) {
    const auto away = [distance](const Interval& stretch) {
        return std::max(stretch.from - distance, distance - stretch.to);
    };
    return static_cast<std::size_t>(std::ranges::min_element(stretches, {}, away) - stretches.begin());
}

double widthToClear(const std::vector<Vehicle>& vehicles) {
    constexpr double margin = 0.3; // Covers what a body overhangs on a siding's curves.
    double width = 0.0;
    for (const Vehicle& vehicle : vehicles) {
        width = std::max(width, vehicle.type.width + margin);
    }
    return width;
}

Result<void> respaceVehicles(Scene& draft, Id track) {
    StandingLine line(draft, track);
    std::span<Vehicle> rest = line.vehicles();
    if (rest.empty()) {
        return {};
    }
    const std::vector<Interval> stretches = line.clearStretches(draft, widthToClear(line.vehicles()));
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        const auto beyond = std::ranges::find_if(
            rest, [&](const Vehicle& vehicle) { return nearestStretch(stretches, vehicle.distance) > i; });
        const auto count = static_cast<std::size_t>(beyond - rest.begin());
        if (!pack(rest.first(count), stretches[i])) {
            break;
        }
        rest = rest.subspan(count);
    }
    if (!rest.empty()) {
        return fail("The vehicles on {} would no longer fit: move or remove some first", nameOf(draft, track));
    }
    line.store(draft);
    return {};
}

Result<void> checkVehiclesClear(const Scene& scene, Id track, const std::set<Id>& ignored) {
    const auto ours = scene.vehicles.referringTo(track);
    if (ours.empty()) {
        return {};
    }
    std::vector<Footprint> footprints(ours.size());
    std::ranges::transform(ours, footprints.begin(),
                           [&](const auto& vehicle) { return footprintOn(scene.tracks.at(track), *vehicle); });
    for (const Track* theirs : tracksNear(scene, scene.tracks.at(track))) {
        if (ignored.contains(theirs->id)) {
            continue;
        }
        for (const auto& other : scene.vehicles.referringTo(theirs->id)) {
            const Footprint taken = footprintOn(*theirs, *other);
            for (std::size_t i = 0; i < ours.size(); ++i) {
                if (overlap(footprints[i], taken)) {
                    return fail("{} would stand in {}", ours[i]->name, other->name);
                }
            }
        }
    }
    return {};
}

} // namespace yardwright
