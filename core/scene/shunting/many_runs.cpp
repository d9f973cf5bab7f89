#include "core/scene/shunting/many_runs.h"

#include "core/base/threads.h"
#include "core/scene/shunting/hump_study.h"
#include "core/scene/shunting/hump_train.h"
#include "core/scene/shunting/run.h"
#include "core/trains/packing.h"

#include <numeric>

namespace yardwright {
namespace {

void count(std::vector<std::size_t>& histogram, std::size_t bin, std::size_t wagons) {
    histogram.resize(std::max(histogram.size(), bin + 1));
    histogram[bin] += wagons;
}

VehicleType openWagon() {
    return {.name = translatable("Open wagon"),
            .body = BodyStyle::Open,
            .length = 14.04,
            .width = 3.04,
            .height = 3.29,
            .bogieCentres = 9.0,
            .axles = 4,
            .tare = 21.5,
            .maxLoad = 58.5};
}

/// Each sorting track once for each wagon that it has room for beyond its retarders, and once at least.
std::vector<Id> placesOn(const HumpStudy& study) {
    std::vector<Id> places;
    for (const RouteStudy& route : study.routes) {
        double from = route.foulingPoint;
        for (const RetarderSetting& setting : route.easy.retarders) {
            from = setting.extent.to < route.target ? std::max(from, setting.extent.to) : from;
        }
        places.insert(places.end(), static_cast<std::size_t>(std::max((route.target - from) / openWagon().length, 1.0)),
                      route.track);
    }
    return places;
}

void addLuck(HumpTrain& train, const Hump& hump, Random& random) {
    for (CutOrder& order : train.orders) {
        for (std::size_t body = order.first; body < order.first + order.count; ++body) {
            if (Wagon& wagon = train.starts[body].wagon; train.vehicles[body].resistance == 0.0) {
                wagon.resistance = randomResistance(wagon.mass, random);
            }
        }
        order.measured = std::max(1.0 + hump.settings.measuringError * randomDeviate(random), 0.0);
        order.releaseErrors.resize(hump.routes[order.route].brakes.size());
        for (double& error : order.releaseErrors) {
            error = hump.settings.releaseError * randomDeviate(random);
        }
    }
}

HumpTally tallyOf(const HumpYard& yard, HumpTrain train, const std::stop_token& stop) {
    Traffic traffic(yard.railway, train.starts, yard.control->hump.running);
    Humping humping(yard.control, std::move(train.orders), traffic);
    const auto goesOn = [&] {
        const std::optional<double> stopped = humping.stoppedAt();
        return !stopped || (!traffic.isStill() && traffic.time() < *stopped + longestAftermath);
    };
    while (goesOn() && !stop.stop_requested()) {
        traffic.advance(runTick);
        humping.react(traffic);
        traffic.happenings().clear();
    }
    HumpTally tally;
    for (std::size_t cut = 0; cut < humping.cutCount(); ++cut) {
        const CutFate& fate = humping.fateOf(cut);
        const std::size_t wagons = humping.orderOf(cut).count;
        const std::array had{fate.misrouted, fate.stalled, fate.hardCoupling, fate.sideCollision};
        for (std::size_t kind = 0; kind < had.size(); ++kind) {
            tally.mishaps[kind] += had[kind] ? wagons : 0;
        }
        if (fate.couplingSpeed) {
            count(tally.couplingSpeeds, static_cast<std::size_t>(*fate.couplingSpeed / ManyRuns::couplingSpeedStep),
                  wagons);
        }
    }
    return tally;
}

ManyRuns summaryOf(const std::vector<HumpTally>& tallies, bool randomTraffic) {
    const std::size_t wagons = tallies.front().wagons;
    const auto share = [&](std::size_t kind) {
        std::vector<double> counts(tallies.size());
        std::ranges::transform(tallies, counts.begin(),
                               [kind](const HumpTally& tally) { return static_cast<double>(tally.mishaps[kind]); });
        return shareOf(counts, static_cast<double>(wagons));
    };
    ManyRuns result{static_cast<int>(tallies.size()),
                    tallies.size() * wagons,
                    randomTraffic,
                    share(0),
                    share(1),
                    share(2),
                    share(3)};
    for (const HumpTally& tally : tallies) {
        for (std::size_t bin = 0; bin < tally.couplingSpeeds.size(); ++bin) {
            count(result.couplingSpeeds, bin, tally.couplingSpeeds[bin]);
        }
    }
    return result;
}

Result<std::vector<HumpTally>> talliesOf(const Scene& scene, std::size_t runs,
                                         const std::function<Random(std::size_t)>& luckOf, const Progress& progress) {
    const Result<std::vector<Id>> places = studyHump(scene).map(placesOn);
    if (!places) {
        return failure(places);
    }
    const bool randomTraffic = scene.shunting.cutList.empty();
    const auto rowsFor = [&](Random& random) {
        constexpr std::size_t usualTrain = 50;
        return randomTraffic
                   ? randomCutList({openWagon()}, *places, std::clamp<std::size_t>(places->size() / 4, 1, usualTrain),
                                   random.below(std::size_t{1} << 52U))
                   : scene.shunting.cutList;
    };
    // Every run's list is as long and as sound as this one.
    Random any(1);
    const std::vector<CutRow> sample = rowsFor(any);
    const Result<std::vector<Vehicle>> wagons = wagonsOf(scene, sample);
    const Result<HumpYard> yard =
        wagons.and_then([&scene](const auto& all) { return humpYardOf(scene, totalLength(all), RailJoints::Without); });
    if (const auto train = yard.and_then([&](const auto& ready) { return humpTrainOf(scene, ready, sample, *wagons); });
        !train) {
        return failure(train);
    }

    std::vector<HumpTally> tallies(runs);
    // In batches, so that the progress is told on this thread.
    const std::size_t batch = std::max<std::size_t>(tallies.size() / 50, 64);
    for (std::size_t first = 0; first < tallies.size(); first += batch) {
        parallelFor(std::min(batch, tallies.size() - first), [&](std::size_t index) {
            if (!progress.stop.stop_requested()) {
                Random random = luckOf(first + index);
                const std::vector<CutRow> rows = rowsFor(random);
                HumpTrain train = *humpTrainOf(scene, *yard, rows, *wagonsOf(scene, rows));
                addLuck(train, yard->control->hump, random);
                tallies[first + index] = tallyOf(*yard, std::move(train), progress.stop);
                tallies[first + index].wagons = rows.size();
            }
        });
        if (!progress.advance(std::min(static_cast<double>(first + batch) / static_cast<double>(runs), 1.0))) {
            return fail("cancelled");
        }
    }
    return tallies;
}

} // namespace

// Wilson's interval. One mishap brings others, so the wagons count for as many independent ones as would give the
// spread that is seen between runs.
Share shareOf(const std::vector<double>& counts, double wagonsPerRun) {
    constexpr double deviates = 1.959964;
    const auto runs = static_cast<double>(counts.size());
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
    const double mean = total / (runs * wagonsPerRun);
    double squares = 0.0;
    for (const double wagons : counts) {
        squares += std::pow(wagons / wagonsPerRun - mean, 2.0);
    }
    const double variance = mean * (1.0 - mean);
    const double effect = runs > 1.0 && variance > 0.0 ? squares / (runs - 1.0) / (variance / wagonsPerRun) : 1.0;
    const double independent = runs * wagonsPerRun / std::max(effect, 1.0);
    const double prior = deviates * deviates / independent;
    const double middle = (mean + prior / 2.0) / (1.0 + prior);
    const double half = std::sqrt(prior * variance + prior * prior / 4.0) / (1.0 + prior);
    return {static_cast<std::size_t>(total), mean, total == 0.0 ? 0.0 : middle - half,
            std::clamp(middle + half, mean, 1.0)};
}

std::vector<CutRow> randomCutList(const std::vector<VehicleType>& types, const std::vector<Id>& tracks,
                                  std::size_t wagons, std::uint64_t seed) {
    Random random(seed);
    std::vector<CutRow> rows;
    while (rows.size() < wagons && !types.empty() && !tracks.empty()) {
        const VehicleType& type = types[random.below(types.size())];
        const double filled = std::clamp(random.between(-1.0, 2.0), 0.0, 1.0);
        rows.push_back({.visitor = {.name = translated("Wagon {}", rows.size() + 1),
                                    .type = type,
                                    .load = std::min(std::round(filled * type.maxLoad), type.maxLoad)},
                        .track = tracks[random.below(tracks.size())]});
    }
    return rows;
}

Result<ManyRuns> humpManyTimes(const Scene& scene, int runs, std::uint64_t seed, const Progress& progress) {
    if (runs < 1 || runs > mostRuns) {
        return fail("the number of runs must be from 1 to {}", mostRuns);
    }
    return talliesOf(
               scene, static_cast<std::size_t>(runs), [seed](std::size_t run) { return Random(seed, run); }, progress)
        .map([&scene](const auto& tallies) { return summaryOf(tallies, scene.shunting.cutList.empty()); });
}

Result<std::vector<HumpTally>> humpWithSeeds(const Scene& scene, std::span<const int> seeds, const Progress& progress) {
    return talliesOf(
        scene, seeds.size(), [seeds](std::size_t run) { return Random(static_cast<std::uint64_t>(seeds[run])); },
        progress);
}

} // namespace yardwright
