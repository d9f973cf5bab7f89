#include "core/trains/packing.h"

namespace yardwright {
namespace {

/// Overlaps below this, in metres, are rounding; mending them would only mark vehicles as changed.
constexpr double rounding = 1e-7;

void pushForward(std::span<Vehicle> vehicles, double wall) {
    for (Vehicle& vehicle : vehicles) {
        if (vehicle.extent().from < wall - rounding) {
            vehicle.distance = wall + vehicle.type.length / 2.0;
        }
        wall = vehicle.extent().to;
    }
}

void pushBack(std::span<Vehicle> vehicles, double wall) {
    for (std::size_t i = vehicles.size(); i-- > 0;) {
        if (vehicles[i].extent().to > wall + rounding) {
            vehicles[i].distance = wall - vehicles[i].type.length / 2.0;
        }
        wall = vehicles[i].extent().from;
    }
}

} // namespace

bool pack(std::span<Vehicle> vehicles, const Interval& room, std::size_t firm) {
    if (totalLength(vehicles) > room.length() + rounding) {
        return false;
    }
    if (!vehicles.empty()) {
        pushBack(vehicles.first(firm), vehicles[firm].extent().from);
        pushForward(vehicles, room.from);
        pushBack(vehicles, room.to);
    }
    return true;
}

double totalLength(std::span<const Vehicle> vehicles) {
    double length = 0.0;
    for (const Vehicle& vehicle : vehicles) {
        length += vehicle.type.length;
    }
    return length;
}

std::vector<std::span<Vehicle>> rakesOf(std::span<Vehicle> vehicles) {
    std::vector<std::span<Vehicle>> rakes;
    std::size_t first = 0;
    for (std::size_t i = 1; i <= vehicles.size(); ++i) {
        if (i == vehicles.size() || vehicles[i].extent().from > vehicles[i - 1].extent().to + couplerPlay) {
            rakes.push_back(vehicles.subspan(first, i - first));
            first = i;
        }
    }
    return rakes;
}

Interval extentOf(std::span<const Vehicle> vehicles) {
    return {vehicles.front().extent().from, vehicles.back().extent().to};
}

void shift(std::span<Vehicle> vehicles, double metres) {
    for (Vehicle& vehicle : vehicles) {
        vehicle.distance += metres;
    }
}

} // namespace yardwright
