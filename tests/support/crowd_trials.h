// The experiments that the profiles are fitted to, and the cases that must never lock. Tests run one seed of each, and
// the benchmarks many.
#pragma once

#include "tests/support/crowd_sketch.h"
#include "tests/support/crowd_watch.h"

#include <filesystem>

namespace yardwright::crowd {

/// The scenario of the built-in example whose path begins so, such as "verification/rimea-01".
Scenario exampleScenario(std::string_view path);

/// The crowd folder of the real data that YARDWRIGHT_DATA names. Nothing if it is not set.
std::optional<std::filesystem::path> crowdData();

/// The numbers in each row of a table that has any; other fields give NaN. After a semicolon, commas are decimal.
std::vector<std::vector<double>> numbersIn(const std::filesystem::path& table);

/// The mean speed in the middle of a long corridor 1.8 m wide, filled at a density, once the start is forgotten.
double corridorSpeed(const HeadwayParameters& parameters, double density, int seed);

/// When people pass y = 0 in the two measured bottlenecks.
std::vector<double> narrowGateTimes(const HeadwayParameters& parameters, const std::filesystem::path& data, int seed);
std::vector<double> wideOpeningTimes(const HeadwayParameters& parameters, const std::filesystem::path& data, int seed);

/// When 100 people pass the door of 1 m in a room of 8 by 5 m, as in IMO's test 4.
std::vector<double> imoDoorTimes(const HeadwayParameters& parameters, int seed);

/// Half the people start at each end of a corridor along the x axis, and are bound for the other.
Scenario counterFlow(double length, double width, int people);

/// People must all pass a gap of 0.5 m; with `bothWays`, half of them from each side.
Scenario narrowGap(int people, bool bothWays);

/// People start all over the largest part of a real floor, and leave at one place in it.
Scenario realFloor(const std::filesystem::path& wkt, int people);

/// Under `platform`, people keep entering a corridor of 50 by 10 m at both ends, so that about 500 are in it. Returns
/// the mean over the second minute, in the middle fifth: near 0 if those in line with someone go either way, and 1 for
/// lanes.
double laneOrderOf(const PlatformParameters& parameters, int seed);

} // namespace yardwright::crowd
