#pragma once

#include "core/crowd/walk/population.h"

namespace yardwright::crowd {

/// Someone who stands before a gate, and whose way leads through it.
struct GateRequest {
    std::uint32_t gate = 0;
    double since = 0.0;
    std::uint32_t walker = 0;

    auto operator<=>(const GateRequest&) const = default;
};

/// A gate lets people through by permit, and is no narrower than it is drawn, so it cannot lock as a gap would.
class Gates {
public:
    explicit Gates(const Scenario& scenario);

    /// Opens and closes gates. True if any did.
    bool keepTime(const Moment& moment);

    /// Each free lane serves whoever has waited longest.
    void serve(std::vector<GateRequest>& requests, Population& population, const Moment& moment);

    [[nodiscard]] bool isOpen(std::uint32_t gate) const { return states_[gate].isOpen; }

    /// The metres that waiting at each closed gate counts for. Empty while all are open.
    [[nodiscard]] std::vector<float> costs(const Moment& moment) const;

    /// Whether a gate will open yet, or is serving someone.
    [[nodiscard]] bool isAwaited(const Moment& moment) const { return !moment.hasReached(lastEvent_); }

private:
    struct State {
        std::vector<double> lanesFreeAt;
        std::size_t closure = 0; ///< The present or the next.
        bool isOpen = true;
    };

    std::vector<State> states_;
    double lastEvent_ = 0.0;
};

} // namespace yardwright::crowd
