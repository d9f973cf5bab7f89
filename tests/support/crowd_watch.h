// Judges a run by its frames alone, with none of the simulation's own indexes.
#pragma once

#include "core/crowd/simulation.h"

namespace yardwright::crowd {

/// Gets the frames before and after each step.
using StepWatcher = std::function<void(const Frame&, const Frame&)>;

struct Outcome {
    Ending ending = Ending::NotYet;
    Tally tally;
    std::vector<Journey> journeys;
    Frame last;
    int wallCrossings = 0; ///< Steps that meet the edge of a storey's floor, or end off it on changing level.

    [[nodiscard]] int countTo(Id destination) const;
    [[nodiscard]] double lastArrivalOf(Id group) const;
    [[nodiscard]] bool isClean() const { return ending == Ending::AllArrived && wallCrossings == 0; }
};

Outcome watch(const std::shared_ptr<const Site>& site, int seed, const StepWatcher& watcher = {});

/// With the scenario's own seed.
Outcome watch(const Scenario& scenario, const StepWatcher& watcher = {});

/// Calls `visit` with the two states of each person who is in both frames.
void forMoves(const Frame& before, const Frame& after, const std::function<void(const Person&, const Person&)>& visit);

/// A watcher that notes when each person first crosses a line.
StepWatcher crossingsOf(const Segment& line, std::vector<double>& times);

/// A watcher that keeps the longest time for which more than 3 people a square metre were inside an area.
StepWatcher jamIn(const Polygon& area, double& longest);

/// A watcher that keeps the mean speed along `forward`, of those inside an area during a span of time.
StepWatcher speedIn(const Polygon& area, const Interval& times, const std::function<Vec2(const Vec2&)>& forward,
                    double& mean);

StepWatcher allOf(std::vector<StepWatcher> watchers);

/// People a second, between the 10th and the 90th percentile of times that are in order.
double flowOf(const std::vector<double>& times);

} // namespace yardwright::crowd
