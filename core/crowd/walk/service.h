#pragma once

#include "core/crowd/walk/queues.h"

namespace yardwright::crowd {

/// The trains of one platform: they arrive, let people off, take people on and leave.
class Service {
public:
    /// Adds a record for each call to the tally.
    Service(const Site& site, std::uint32_t berth, Tally& tally);

    void run(Population& population, const Moment& moment, Tally& tally);

    /// Whether a train is there or still to come.
    [[nodiscard]] bool isAwaited() const { return call_ < onPlatform_.size(); }

private:
    struct DoorState {
        int alighting = 0;
        double credit = 0.0;  ///< People who could have passed by now.
        double blocked = 0.0; ///< Seconds for which nobody has found room to step out.
    };

    void attend(Population& population, const Moment& moment, Tally& tally);
    void attendBoarder(std::uint32_t index, Population& population, const Moment& moment, Tally& tally);
    void open(const Call& call, CallRecord& record, const Moment& moment);
    void letOff(std::size_t door, Population& population, const Moment& moment, Tally& tally);
    void exchange(Population& population, const Moment& moment, Tally& tally);
    void depart(Population& population, const Moment& moment, CallRecord& record);

    std::uint32_t berth_;
    std::size_t firstRecord_;
    std::uint32_t call_ = 0; ///< The train that is there, or the next.
    Queues queues_;
    std::vector<DoorState> doors_; ///< Empty while no train is there.
    std::vector<int> onPlatform_;  ///< For each call, those who have got off and are still on the platform.
    int waiting_ = 0;
    double arrival_ = 0.0;
    double lastExchange_ = 0.0;
    std::optional<double> lastDeparture_;
};

} // namespace yardwright::crowd
