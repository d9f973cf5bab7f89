#pragma once

#include "core/base/progress.h"
#include "core/scene/scene.h"

namespace yardwright {

inline constexpr int mostRuns = 100'000;

/// Of all wagons humped.
struct Share {
    std::size_t count = 0;
    double share = 0.0;
    double low = 0.0; ///< The 95 % confidence interval, widened as far as one run's wagons share their luck.
    double high = 0.0;

    bool operator==(const Share&) const = default;
};

/// From how many wagons had a mishap in each of several runs.
Share shareOf(const std::vector<double>& counts, double wagonsPerRun);

/// Wagons of one run.
struct HumpTally {
    std::size_t wagons = 0;
    std::array<std::size_t, 4> mishaps{}; ///< Misroutes, stalls, hard couplings and side collisions.
    std::vector<std::size_t> couplingSpeeds;
};

struct ManyRuns {
    int runs = 0;
    std::size_t wagons = 0;     ///< In all runs together.
    bool randomTraffic = false; ///< The scene has no cut list, so each run had one of its own.
    Share misroutes;
    Share stalls;
    Share hardCouplings;
    Share sideCollisions;
    std::vector<std::size_t> couplingSpeeds; ///< How many wagons met something, in steps of `couplingSpeedStep` from 0.

    static constexpr double couplingSpeedStep = 0.1;

    bool operator==(const ManyRuns&) const = default;
};

/// Humps the cut list again and again, with random resistances for wagons that have none of their own, and with the
/// scene's errors of measuring and release. The result is the same on any number of threads.
Result<ManyRuns> humpManyTimes(const Scene& scene, int runs, std::uint64_t seed = 1, const Progress& progress = {});

/// For each seed, the first run that `humpManyTimes` makes with it.
Result<std::vector<HumpTally>> humpWithSeeds(const Scene& scene, std::span<const int> seeds,
                                             const Progress& progress = {});

/// Visitors of these types, empty, part loaded or full, each for one of the tracks.
std::vector<CutRow> randomCutList(const std::vector<VehicleType>& types, const std::vector<Id>& tracks,
                                  std::size_t wagons, std::uint64_t seed);

} // namespace yardwright
