#include "core/crowd/walk/gates.h"

#include "core/crowd/limits.h"

namespace yardwright::crowd {
namespace {

/// Metres. It outweighs any detour in a station, and leaves the distances behind the gate precise.
constexpr double dearestWait = 4000.0;

} // namespace

Gates::Gates(const Scenario& scenario) {
    for (const Gate& gate : scenario.gates) {
        states_.push_back({std::vector<double>(static_cast<std::size_t>(gate.lanes))});
        for (const Interval& closure : gate.closed) {
            lastEvent_ = closure.to < longestRun ? std::max(lastEvent_, closure.to) : lastEvent_;
        }
    }
}

bool Gates::keepTime(const Moment& moment) {
    bool changed = false;
    for (std::size_t gate = 0; gate < states_.size(); ++gate) {
        State& state = states_[gate];
        const std::vector<Interval>& closed = moment.site.scenario.gates[gate].closed;
        while (state.closure < closed.size() && moment.hasReached(closed[state.closure].to)) {
            ++state.closure;
        }
        const bool open = state.closure == closed.size() || !moment.hasReached(closed[state.closure].from);
        changed = std::exchange(state.isOpen, open) != open || changed;
    }
    return changed;
}

void Gates::serve(std::vector<GateRequest>& requests, Population& population, const Moment& moment) {
    std::ranges::sort(requests);
    for (const GateRequest& request : requests) {
        State& state = states_[request.gate];
        double& freeAt = *std::ranges::min_element(state.lanesFreeAt);
        if (!state.isOpen || !moment.hasReached(freeAt)) {
            continue;
        }
        // A lane that fell free during the last step goes on from then, so its rate does not depend on the step.
        const double start = moment.time() - freeAt < moment.settings().step ? freeAt : moment.time();
        freeAt = start + moment.site.scenario.gates[request.gate].serviceTime;
        lastEvent_ = std::max(lastEvent_, freeAt);
        Walker& walker = population.walkers[request.walker];
        walker.footing.permit = request.gate;
        population.travellerOf(walker).atGateSince.reset();
    }
}

std::vector<float> Gates::costs(const Moment& moment) const {
    std::vector<float> metres;
    for (std::size_t gate = 0; gate < states_.size(); ++gate) {
        if (!states_[gate].isOpen) {
            const double wait = moment.site.scenario.gates[gate].closed[states_[gate].closure].to - moment.time();
            metres.resize(states_.size());
            metres[gate] = static_cast<float>(std::min(wait * usualSpeed, dearestWait));
        }
    }
    return metres;
}

} // namespace yardwright::crowd
