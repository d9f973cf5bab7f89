#include "core/scene/edits/cargo_edits.h"

#include "core/scene/edits/names.h"
#include "core/scene/layers.h"
#include "core/scene/mesh_placement.h"
#include "core/scene/nearest.h"
#include "core/scene/network.h"
#include "core/scene/stance.h"
#include "core/trains/footprint.h"

#include <set>

namespace yardwright {
namespace {

/// Of machinery or crates, over the box round them.
constexpr double tonnesPerCubicMetre = 0.25;

/// The middle of the longest stretch of deck that no load stands on.
double freePlaceOn(const Scene& scene, const Vehicle& vehicle) {
    const double half = vehicle.type.length / 2.0 - couplerLength;
    std::vector<Interval> taken{{half, half}};
    for (const Cargo& item : vehicle.cargo) {
        const Box3 box = boundsOf(scene.meshes.at(item.mesh), vehicle.type, item);
        taken.push_back({std::min(box.min().x(), half), box.max().x()});
    }
    std::ranges::sort(taken, {}, &Interval::from);
    Interval longest;
    double reached = -half;
    for (const Interval& stretch : taken) {
        longest = stretch.from - reached > longest.length() ? Interval{reached, stretch.from} : longest;
        reached = std::max(reached, stretch.to);
    }
    return std::round(100.0 * longest.middle()) / 100.0 + 0.0;
}

/// Rounded down to two digits.
double twoDigits(double value) {
    const double step = std::pow(10.0, 1.0 - std::floor(std::log10(value)));
    return std::floor(value * step) / step;
}

Result<void> validateOn(const Scene& scene, const Vehicle& vehicle, const Cargo& cargo) {
    if (!scene.meshes.find(cargo.mesh)) {
        return fail("The mesh is no longer in the scene");
    }
    if (trimmed(cargo.name).empty()) {
        return fail("A name must have from 1 to {} bytes", longestText);
    }
    const Vec2 half(vehicle.type.length / 2.0, vehicle.type.width / 2.0);
    if (std::abs(cargo.along) > half.x() || std::abs(cargo.across) > half.y()) {
        return fail("The middle of {} must stay over {}: within {} along it and {} across", cargo.name, vehicle.name,
                    formatQuantity(half.x(), Unit::Metres), formatQuantity(half.y(), Unit::Metres));
    }
    return validateFields(cargo);
}

std::string freeName(const Scene& scene, const std::string& name) {
    Namer namer(scene);
    std::set<std::string> taken;
    for (const auto& vehicle : scene.vehicles) {
        for (const Cargo& item : vehicle->cargo) {
            taken.insert(item.name);
        }
    }
    std::string free = namer.like(name);
    while (taken.contains(free)) {
        free = namer.like(free);
    }
    return free;
}

} // namespace

const Cargo* cargoAt(const Scene& scene, const Pick& pick) {
    const auto vehicle = pick.part == Part::Cargo ? scene.vehicles.find(pick.id) : nullptr;
    return vehicle && pick.index < vehicle->cargo.size() ? &vehicle->cargo[pick.index] : nullptr;
}

Result<void> requireWithinCapacity(const Vehicle& vehicle) {
    constexpr double rounding = 1e-9;
    if (vehicle.carried() <= vehicle.type.maxLoad + rounding) {
        return {};
    }
    const std::string most = formatQuantity(vehicle.type.maxLoad, Unit::Tonnes);
    return vehicle.cargo.empty() ? fail("{} carries at most {}", vehicle.name, most)
                                 : fail("{} carries at most {}, and would have {} with its loads", vehicle.name, most,
                                        formatQuantity(vehicle.carried(), Unit::Tonnes));
}

Cargo cargoFor(const Scene& scene, const Vehicle& vehicle, Id mesh) {
    constexpr double highest = 2.8; // Metres above the deck, for one that is scaled.
    constexpr double absurd = 2.5;  // Times what fits. A load that is merely out of gauge keeps its size.
    const MeshAsset& asset = scene.meshes.at(mesh);
    const Vec3 size = asset.uprightBounds().sizes();
    Cargo cargo{.name = asset.name + " 1",
                .mesh = mesh,
                .along = freePlaceOn(scene, vehicle),
                .heading = size.y() > size.x() ? pi / 2.0 : 0.0};
    const double excess = std::max({size.head<2>().maxCoeff() / (vehicle.type.length - 4.0 * couplerLength),
                                    size.head<2>().minCoeff() / (0.85 * vehicle.type.width), size.z() / highest});
    if (excess > absurd) {
        cargo.scale = std::max(twoDigits(1.0 / excess), fieldOf<Cargo>("scale").info.range.least);
    }
    const double usual = std::max(std::round(10.0 * tonnesPerCubicMetre * (cargo.scale * size).prod()) / 10.0, 0.1);
    const double spare = vehicle.type.maxLoad - vehicle.carried();
    cargo.mass = spare > 0.0 ? std::min(usual, spare) : usual;
    return cargo;
}

Result<Scene> addCargo(Scene scene, Id vehicle, Cargo cargo) {
    if (!scene.vehicles.find(vehicle)) {
        return fail("The vehicle is no longer in the scene");
    }
    Vehicle loaded = scene.vehicles.at(vehicle);
    if (loaded.type.maxLoad == 0.0) {
        return fail("{} carries no loads; choose a wagon", loaded.name);
    }
    if (loaded.cargo.size() >= mostCargo) {
        return fail("A wagon takes at most {} loads", mostCargo);
    }
    cargo.name = freeName(scene, cargo.name);
    loaded.cargo.push_back(cargo);
    return validateOn(scene, loaded, cargo).and_then([&] { return requireWithinCapacity(loaded); }).map([&] {
        scene.vehicles.put(std::move(loaded));
        return std::move(scene);
    });
}

Result<Scene> changeCargo(Scene scene, const Pick& load, const Cargo& cargo) {
    if (cargoAt(scene, load) == nullptr) {
        return fail("The load is no longer in the scene");
    }
    Vehicle loaded = scene.vehicles.at(load.id);
    // A wagon that came overloaded from a file can still be put right step by step.
    const bool heavier = cargo.mass > std::exchange(loaded.cargo[load.index], cargo).mass;
    return validateOn(scene, loaded, cargo)
        .and_then([&] { return heavier ? requireWithinCapacity(loaded) : Result<void>(); })
        .map([&] {
            scene.vehicles.put(std::move(loaded));
            return std::move(scene);
        });
}

Result<Scene> transferCargo(Scene scene, const Pick& load, Id vehicle, const Cargo& cargo) {
    return addCargo(removeCargo(std::move(scene), load), vehicle, cargo);
}

Result<Scene> moveCargo(Scene scene, const Pick& load, const Motion& motion) {
    if (cargoAt(scene, load) == nullptr) {
        return scene;
    }
    Cargo cargo = *cargoAt(scene, load);
    const Pose body = poseOf(stanceOf(scene, scene.vehicles.at(load.id)).body);
    const Pose moved = motion({body.ahead(cargo.along, cargo.across)});
    const Vec2 place = (1e6 * body.local(moved.point)).array().round() / 1e6 + 0.0;
    cargo.along = place.x();
    cargo.across = place.y();
    cargo.heading = wrapAngle(cargo.heading + (motion.to.heading - motion.from.heading));
    return changeCargo(std::move(scene), load, cargo);
}

Scene removeCargo(Scene scene, const Pick& load) {
    if (cargoAt(scene, load) != nullptr) {
        Vehicle unloaded = scene.vehicles.at(load.id);
        unloaded.cargo.erase(unloaded.cargo.begin() + static_cast<std::ptrdiff_t>(load.index));
        scene.vehicles.put(std::move(unloaded));
    }
    return scene;
}

Id vehicleAt(const Scene& scene, const Vec2& point) {
    constexpr double reach = 4.0; // Metres from a centre line.
    constexpr double longestOverhang = 30.0;
    const std::optional<TrackPlace> place = nearestTrack(scene, point, reach);
    for (const Continuation& part :
         place ? jointedRun(scene, place->track, longestOverhang) : std::vector<Continuation>()) {
        for (const auto& vehicle : scene.vehicles.referringTo(part.track)) {
            if (part.toOurs(vehicle->extent()).contains(place->distance) && !isHidden(scene, vehicle->id) &&
                std::abs(poseOf(stanceOf(scene, *vehicle).body).local(point).y()) <= vehicle->type.width / 2.0) {
                return vehicle->id;
            }
        }
    }
    return Id::None;
}

} // namespace yardwright
