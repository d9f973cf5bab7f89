#include "core/scene/shunting/hump_train.h"

#include "core/scene/shunting/driver.h"
#include "core/scene/shunting/hump_of.h"

#include <set>

namespace yardwright {
namespace {

constexpr double runUp = 10.0; // From the train's head to the crest.
constexpr double longestVehicle = 60.0;

Vehicle visitingLocomotive() {
    return {.name = translated("Hump locomotive"),
            .type = {.name = translatable("Hump locomotive"),
                     .body = BodyStyle::Locomotive,
                     .length = 14.15,
                     .width = 2.95,
                     .height = 3.965,
                     .bogieCentres = 8.0,
                     .axles = 5,
                     .tare = 65.0}};
}

/// Lets the approach run on, level and out of sight, to a length.
Result<Port> addLead(Railway& railway, Hump& hump, const Scene& scene, double length) {
    const HumpLeg first = hump.approach.front();
    const RailEdge& edge = railway.edges[first.edge];
    if (!railway.onwardFrom(first.edge, -first.sign).empty()) {
        return fail("the train is longer than the ring of track that leads to the crest");
    }
    const Port port{edge.track, first.sign > 0.0 ? Side::Start : Side::End};
    const Track& track = scene.tracks.at(port.track);
    const std::size_t lead = railway.addLead(first.edge, -first.sign, length + first.extent.from,
                                             track.profile.levelAt(distanceOf(track, port.side)));
    hump.approach.insert(hump.approach.begin(), {lead, -1.0, {-length, first.extent.from}});
    return port;
}

void clearApproach(HumpYard& yard, const Scene& scene, const Railway& railway, const Hump& hump, double length) {
    double nearest = -std::numeric_limits<double>::infinity();
    yard.locomotive = visitingLocomotive();
    for (const auto& vehicle : scene.vehicles) {
        const RailSpot spot = spotOn(railway, vehicle->track, vehicle->distance);
        const auto leg = std::ranges::find(hump.approach, spot.edge, &HumpLeg::edge);
        const double distance = leg == hump.approach.end() ? length : leg->onRoute(spot.distance);
        if (leg == hump.approach.end() || distance > 0.0) {
            continue;
        }
        if (distance > -length) {
            yard.inTheWay.push_back(vehicle->id);
        }
        if (vehicle->type.body == BodyStyle::Locomotive && distance > nearest &&
            std::ranges::count(scene.shunting.cutList, vehicle->id, &CutRow::vehicle) == 0) {
            nearest = distance;
            yard.locomotive = *vehicle;
        }
    }
}

Result<std::vector<CutOrder>> ordersOf(const Scene& scene, const Hump& hump, std::span<const CutRow> rows,
                                       std::size_t first) {
    std::vector<CutOrder> orders;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto route = std::ranges::find(hump.routes, rows[row].track, &HumpRoute::track);
        if (route == hump.routes.end()) {
            return scene.tracks.find(rows[row].track)
                       ? fail("row {} of the cut list: {} is not one of the hump's sorting tracks", row + 1,
                              nameOf(scene, rows[row].track))
                       : fail("row {} of the cut list: its track is not in the scene", row + 1);
        }
        const auto index = static_cast<std::size_t>(route - hump.routes.begin());
        if (!orders.empty() && orders.back().route == index &&
            std::cmp_less(orders.back().count, hump.settings.wagonsPerCut)) {
            ++orders.back().count;
        } else {
            orders.push_back({first + row, 1, index});
        }
    }
    return orders;
}

} // namespace

Result<HumpYard> humpYardOf(const Scene& scene, double length, RailJoints joints) {
    Result<Hump> hump = humpOf(scene);
    if (!hump) {
        return failure(hump);
    }
    length += runUp + 2.0 * longestVehicle;
    auto railway = std::make_shared<Railway>(railwayOf(scene, joints));
    hump->approach = approachTo(*railway, hump->crest, length);
    HumpYard yard;
    clearApproach(yard, scene, *railway, *hump, length);
    for (const RoutePoints& points : pointsAlong(*railway, hump->approach)) {
        railway->points[points.setting.points].reversed = points.setting.reversed;
    }
    // A train that fits needs no lead, and no way through the buffer stop.
    const double needed = length - 2.0 * longestVehicle + yard.locomotive.type.length;
    if (hump->approach.front().extent.from > -needed) {
        const Result<Port> lead = addLead(*railway, *hump, scene, length);
        if (!lead) {
            return failure(lead);
        }
        yard.lead = *lead;
    }
    yard.railway = std::move(railway);
    yard.control = std::make_shared<HumpControl>(std::move(*hump));
    return yard;
}

Result<std::vector<Vehicle>> wagonsOf(const Scene& scene, std::span<const CutRow> rows) {
    if (rows.empty()) {
        return fail("the cut list is empty");
    }
    std::vector<Vehicle> wagons;
    for (const CutRow& row : rows) {
        const std::size_t number = wagons.size() + 1;
        if (row.vehicle == Id::None) {
            Vehicle& visitor = wagons.emplace_back(row.visitor);
            visitor.id = Id::None;
            visitor.name = visitor.name.empty() ? translated("{} (row {})", visitor.type.name, number) : visitor.name;
        } else if (!scene.vehicles.find(row.vehicle)) {
            return fail("row {} of the cut list: its wagon is no longer in the scene", number);
        } else if (const auto same = std::ranges::find(wagons, row.vehicle, &Vehicle::id); same != wagons.end()) {
            return fail("row {} of the cut list: {} is in row {} already", number, same->name,
                        same - wagons.begin() + 1);
        } else {
            wagons.push_back(scene.vehicles.at(row.vehicle));
        }
        wagons.back().handBrake = false;
    }
    return wagons;
}

Result<HumpTrain> humpTrainOf(const Scene& scene, const HumpYard& yard, std::span<const CutRow> rows,
                              std::span<const Vehicle> wagons) {
    std::set<Id> elsewhere(yard.inTheWay.begin(), yard.inTheWay.end());
    elsewhere.insert(yard.locomotive.id);
    for (const Vehicle& wagon : wagons) {
        elsewhere.insert(wagon.id);
    }
    HumpTrain train;
    for (const auto& vehicle : scene.vehicles) {
        if (!elsewhere.contains(vehicle->id)) {
            train.vehicles.push_back(*vehicle);
            train.starts.push_back(startOf(*yard.railway, *vehicle));
        }
    }
    const Hump& hump = yard.control->hump;
    Result<std::vector<CutOrder>> orders = ordersOf(scene, hump, rows, train.vehicles.size());
    if (!orders) {
        return failure(orders);
    }
    train.orders = std::move(*orders);
    double front = -runUp;
    const auto add = [&](const Vehicle& vehicle) {
        const double middle = front - vehicle.type.length / 2.0;
        const HumpLeg& leg = *std::ranges::partition_point(
            hump.approach, [middle](const HumpLeg& each) { return each.extent.to < middle; });
        train.vehicles.push_back(vehicle);
        train.starts.push_back({wagonOf(vehicle),
                                {leg.edge, leg.onEdge(middle), leg.sign},
                                hump.settings.speed,
                                {.headWind = hump.settings.runWind}});
        front -= vehicle.type.length;
    };
    std::ranges::for_each(wagons, add);
    add(yard.locomotive);
    return train;
}

} // namespace yardwright
