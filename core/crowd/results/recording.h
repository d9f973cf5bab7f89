#pragma once

#include "core/crowd/simulation.h"

namespace yardwright::crowd {

/// A run, kept for the timeline within a bound on memory. When that is reached, every other frame or checkpoint is
/// dropped. Any thread may read it, also while a run is adding to it.
class Recording {
public:
    /// Three quarters are for frames and one for checkpoints. The first and last frame and the first checkpoint are
    /// kept whatever their size.
    static constexpr std::size_t usualBytes = std::size_t{256} << 20U;

    explicit Recording(std::size_t mostBytes = usualBytes);
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording();

    /// To be called before the first step of one run and after every step.
    void observe(const Simulation& simulation);

    /// The time of the last frame so far.
    [[nodiscard]] double duration() const;

    /// Seconds between the frames that are kept.
    [[nodiscard]] double interval() const;
    [[nodiscard]] std::size_t bytes() const;

    /// Between two kept frames, people are placed in proportion. Before the first or after the last, it is that one.
    [[nodiscard]] Frame frameAt(double time) const;

    /// How the trains' stops have gone up to `duration`, for `trainsAt`.
    [[nodiscard]] std::vector<CallRecord> calls() const;

    /// Steps on from the checkpoint before, or from the last time asked for if that is nearer, so a jump can take a
    /// moment: call it off the GUI thread. Nothing if the person is not there then, or if it is stopped.
    [[nodiscard]] std::optional<Insight> insightAt(double time, std::uint32_t person,
                                                   const std::stop_token& stop = {}) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace yardwright::crowd
