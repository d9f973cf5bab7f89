// What a run measured. `docs/crowd-results.md` defines each figure. Results name their objects, so they need no scene.
#pragma once

#include "core/crowd/results/density_map.h"
#include "core/crowd/results/series.h"
#include "core/crowd/results/service_level.h"
#include "core/crowd/simulation.h"

#include <array>

namespace yardwright::crowd {

struct CallResult {
    std::string train;
    std::string platform;
    double due = 0.0; ///< By the timetable.
    CallRecord record;

    // Seconds from the opening of the doors. Nothing if the run ended first.
    [[nodiscard]] std::optional<double> dwell() const { return sinceArrival(record.departed); }
    [[nodiscard]] std::optional<double> exchangeTime() const { return sinceArrival(record.exchanged); }
    [[nodiscard]] std::optional<double> clearingTime() const { return sinceArrival(record.cleared); }

    [[nodiscard]] std::optional<double> sinceArrival(const std::optional<double>& time) const {
        return time && record.arrived ? std::optional(*time - *record.arrived) : std::nullopt;
    }

    bool operator==(const CallResult&) const = default;
};

struct LineResult {
    Id line = Id::None;
    std::string name;
    double length = 0.0;
    int forward = 0;
    int backward = 0;
    Series forwardCrossings; ///< How many in each interval.
    Series backwardCrossings;
    std::optional<double> flow; ///< People a second both ways, between the 10th and 90th percentile of crossings.

    bool operator==(const LineResult&) const = default;
};

struct AreaResult {
    Id area = Id::None;
    std::string name;
    AreaUse use = AreaUse::Walkway;
    double walkableArea = 0.0; ///< Square metres.
    Series count;              ///< The mean in each interval.
    Series speed;              ///< Likewise; 0 while nobody is there.
    int mostPeople = 0;
    double meanDensity = 0.0; ///< Over the time in which anyone was there.
    double meanSpeed = 0.0;
    std::array<double, serviceLevels> secondsAt{}; ///< At each level of service, while anyone was there.

    [[nodiscard]] double densityOf(double people) const { return walkableArea > 0.0 ? people / walkableArea : 0.0; }

    bool operator==(const AreaResult&) const = default;
};

/// Those held up at a gate, or in line at the doors along a platform.
struct QueueResult {
    Id place = Id::None; ///< The gate or the platform.
    std::string name;
    bool atDoors = false;
    Series length; ///< The most people in each interval.
    int longest = 0;
    int longestAtOneDoor = 0;
    double personSeconds = 0.0; ///< All the time spent in it.

    bool operator==(const QueueResult&) const = default;
};

/// The journeys of one group, or those that ended at one exit.
struct JourneyResult {
    Id object = Id::None;
    std::string name;
    Statistics time; ///< From setting off to arriving.
    double lastArrival = 0.0;

    bool operator==(const JourneyResult&) const = default;
};

/// Someone who never arrived.
struct Stranded {
    Person person;
    std::string group;
    std::string place; ///< The name of the storey or stair.

    bool operator==(const Stranded&) const = default;
};

struct Results {
    Settings settings; ///< With the seed that was used.
    Ending ending = Ending::NotYet;
    double duration = 0.0;
    int people = 0;
    int arrived = 0;
    int outside = 0; ///< Who never found room in their source, or never got off their train.
    std::uint64_t agentSteps = 0;
    double lastArrival = 0.0;
    Series arrivals;         ///< How many in each interval.
    Series present;          ///< The most people there in each interval.
    Statistics journeyTime;  ///< From setting off to arriving.
    Statistics platformWait; ///< Of those who boarded.
    std::vector<JourneyResult> groups;
    std::vector<JourneyResult> exits;
    std::vector<CallResult> calls; ///< By platform, then by arrival.
    std::vector<LineResult> lines;
    std::vector<AreaResult> areas;
    std::vector<QueueResult> queues;
    std::vector<DensityMap> maps;
    std::vector<Stranded> stranded;

    /// When the last person arrived. Nothing unless everyone did.
    [[nodiscard]] std::optional<double> egressTime() const {
        return arrived == people ? std::optional(lastArrival) : std::nullopt;
    }

    /// To be shown wherever one of these times is. Mostly empty.
    [[nodiscard]] std::string_view caveat() const { return caveatOf(settings.model); }

    bool operator==(const Results&) const = default;
};

} // namespace yardwright::crowd
