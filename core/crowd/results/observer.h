#pragma once

#include "core/crowd/results/meters.h"

namespace yardwright::crowd {

/// Measures one run. The scenario must outlive it.
class Observer {
public:
    Observer(const Scenario& scenario, bool maps);

    /// Whether `add` needs the frame after so many steps. Making one costs about as much as a step.
    [[nodiscard]] bool wantsFrame(std::int64_t steps) const;

    /// To be called before the first step and after each. The frame may be empty unless it is wanted.
    void add(std::int64_t steps, const Tally& tally, std::span<const Journey> arrivals, const Frame& frame);

    /// All but the ending.
    [[nodiscard]] Results results(const Tally& tally, const Frame& last) const;

private:
    struct Journeys {
        Distribution times;
        double lastArrival = 0.0;
    };

    void add(const Journey& journey);
    void sample(std::int64_t steps, const Tally& tally, const Frame& frame);
    [[nodiscard]] JourneyResult journeysOf(Id object, const std::string& name) const;

    const Scenario& scenario_;
    std::int64_t stepsInSample_;
    Bins arrivals_;
    Bins present_;
    Distribution journeyTimes_;
    Distribution platformWaits_;
    std::map<Id, Journeys> journeys_; ///< By group, and by exit.
    std::vector<LineMeter> lines_;
    std::vector<AreaMeter> areas_;
    QueueMeter queues_;
    std::optional<DensityMeter> maps_;
    Frame previous_; ///< Kept only for lines.
};

} // namespace yardwright::crowd
