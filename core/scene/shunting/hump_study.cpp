#include "core/scene/shunting/hump_study.h"

#include "core/scene/shunting/hump_of.h"
#include "core/scene/shunting/railway_of.h"
#include "core/trains/hump/studying.h"

namespace yardwright {
namespace {

/// The near end of the first vehicle on the route's sorting track.
std::optional<double> firstStanding(const Scene& scene, const Hump& hump, const HumpRoute& route) {
    std::optional<double> first;
    for (const HumpLeg& leg : route.legs) {
        if (leg.extent.to <= route.clearFrom) {
            continue;
        }
        for (const auto& vehicle : scene.vehicles.referringTo(hump.railway.edges[leg.edge].track)) {
            const auto middle = route.distanceOf(spotOn(hump.railway, vehicle->track, vehicle->distance));
            if (middle && *middle > route.clearFrom) {
                first = std::min(first.value_or(route.end), *middle - vehicle->type.length / 2.0);
            }
        }
    }
    return first;
}

std::optional<Shortfall> heightShortfall(const Scene& scene, const HumpStudy& study) {
    constexpr double rounding = 0.005;
    const RouteStudy& route = study.routes[study.hardest];
    if (route.spareHeight() > -rounding) {
        return std::nullopt;
    }
    return Shortfall{route.track,
                     translated("The crest is {:.2f} m too low for the hard roller to get {:.0f} m into {}",
                                -route.spareHeight(), route.goal - route.foulingPoint, nameOf(scene, route.track))};
}

std::optional<Shortfall> couplingShortfall(const Scene& scene, const HumpStudy& study) {
    constexpr double rounding = 0.005;
    const auto fastest = [](const RouteStudy& route) {
        return std::max(route.easy.couplingSpeed(), route.hard.couplingSpeed());
    };
    const RouteStudy& route = *std::ranges::max_element(study.routes, {}, fastest);
    const double limit = scene.shunting.running.couplingSpeed;
    if (fastest(route) < limit + rounding) {
        return std::nullopt;
    }
    return Shortfall{route.track,
                     translated("{} arrives on {} at {:.2f} m/s, above the coupling speed of {}",
                                fastest(route) > route.easy.couplingSpeed() ? translated("The hard roller")
                                                                            : translated("The easy roller"),
                                nameOf(scene, route.track), fastest(route),
                                formatQuantity(limit, Unit::MetresPerSecond))};
}

std::optional<Shortfall> timeShortfall(const Scene& scene, const HumpStudy& study) {
    constexpr double rounding = 0.005;
    const auto worst = std::ranges::min_element(study.switches, {}, &SwitchSpare::least);
    if (worst == study.switches.end() || worst->least() > -rounding) {
        return std::nullopt;
    }
    const std::string name = nameOf(scene, worst->points);
    if (std::isinf(worst->least())) {
        return Shortfall{worst->points, translated("{} stops before it is clear of {}",
                                                   std::isinf(worst->hardThenEasy) ? translated("The hard roller")
                                                                                   : translated("The easy roller"),
                                                   name)};
    }
    return Shortfall{worst->points,
                     translated("Two wagons that part at {} are {:.2f} s too close together when humped at {}", name,
                                -worst->least(), formatQuantity(scene.shunting.hump.speed, Unit::MetresPerSecond))};
}

} // namespace

Result<HumpStudy> studyHump(const Scene& scene) {
    return humpOf(scene).map([&scene](const Hump& hump) {
        std::vector<std::optional<double>> standing;
        standing.reserve(hump.routes.size());
        for (const HumpRoute& route : hump.routes) {
            standing.push_back(firstStanding(scene, hump, route));
        }
        return studyOf(hump, standing);
    });
}

std::vector<Shortfall> shortfallsOf(const Scene& scene, const HumpStudy& study) {
    std::vector<Shortfall> shortfalls;
    for (const auto find : {heightShortfall, couplingShortfall, timeShortfall}) {
        if (std::optional<Shortfall> shortfall = find(scene, study)) {
            shortfalls.push_back(std::move(*shortfall));
        }
    }
    return shortfalls;
}

std::vector<Id> sortingTracksOf(const Scene& scene) {
    std::vector<Id> tracks;
    if (const Result<Hump> hump = humpOf(scene)) {
        std::ranges::transform(hump->routes, std::back_inserter(tracks), &HumpRoute::track);
    }
    return tracks;
}

} // namespace yardwright
