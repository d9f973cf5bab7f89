#pragma once

#include "core/base/progress.h"
#include "core/crowd/frame.h"
#include "core/crowd/scenario.h"

#include <memory>

namespace yardwright::crowd {

enum class Ending {
    NotYet,
    AllArrived,
    TimeUp,  ///< The settings' `until` was reached.
    Stalled, ///< Those who remain cannot get on, and nothing is due that could change it.
};

/// A scenario's floors, walls and routes, made ready to walk on. Runs with any seed can share one.
class Site;

/// Fails with the first problem that stops a run, naming its object.
Result<std::shared_ptr<const Site>> prepareSite(Scenario scenario, const Progress& progress = {});

/// One run. A copy goes on exactly as the original would, and shares all that is large but the people, so copies
/// serve as checkpoints. The same scenario and seed give the same bits on any number of threads.
class Simulation {
public:
    /// Sets down everyone who is due at time 0. Without `vectors` the step uses no vector instructions, and gives the
    /// same result.
    Simulation(std::shared_ptr<const Site> site, int seed, bool vectors = true);
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Prepares the site, and starts with the scenario's own seed.
    static Result<Simulation> start(Scenario scenario, const Progress& progress = {});

    void step();

    [[nodiscard]] const Scenario& scenario() const;
    [[nodiscard]] double time() const;
    [[nodiscard]] Ending ending() const;
    [[nodiscard]] const Tally& tally() const;

    /// From 0 to 1, a guess at how much of the run is done.
    [[nodiscard]] double share() const;

    /// Those who arrived in the last step. Nothing is kept of earlier ones, so memory does not grow with time.
    [[nodiscard]] const std::vector<Journey>& arrivals() const;

    /// Everyone who is there now. After the end, those who never arrived.
    [[nodiscard]] Frame frame() const;

    /// Nothing if the person is not there now.
    [[nodiscard]] std::optional<Insight> insight(std::uint32_t number) const;

    /// About how many bytes a copy keeps alive.
    [[nodiscard]] std::size_t copySize() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace yardwright::crowd
