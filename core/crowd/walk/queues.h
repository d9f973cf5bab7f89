#pragma once

#include "core/crowd/walk/population.h"

namespace yardwright::crowd {

/// Who waits at which door of one platform. People hold tickets, so a line is two counters.
class Queues {
public:
    Queues() = default;
    explicit Queues(const std::vector<Doorway>& doorways);

    /// Has someone on the platform choose a door, join a line there, and move up in it.
    void attend(std::uint32_t index, Population& population, const Moment& moment);

    /// Calls the head of a door's lines who has waited longest. Each head can be called once between two `attend`s.
    bool call(std::size_t door, Population& population);

    /// Forgets someone who has boarded.
    void drop(const Traveller& traveller);

    /// Puts someone who was called in vain back at the head of their line.
    void putBack(Walker& walker, Traveller& traveller);

    /// Before a round of `attend`.
    void forgetHeads();

    [[nodiscard]] bool isFor(const std::vector<Doorway>& doorways) const { return doorways_ == &doorways; }
    [[nodiscard]] int calledAt(std::size_t door) const { return doors_[door].called; }
    [[nodiscard]] int calledCount() const;
    [[nodiscard]] bool hasLines() const;

private:
    struct Line {
        std::uint32_t joined = 0;
        std::uint32_t left = 0;

        [[nodiscard]] std::uint32_t length() const { return joined - left; }
    };

    struct DoorState {
        std::vector<Line> lines;
        std::vector<std::uint32_t> heads; ///< Walkers.
        std::size_t places = 0;
        std::size_t expected = 0; ///< All who have chosen it.
        int called = 0;           ///< On their way from a line to the door.
    };

    [[nodiscard]] DoorState& doorOf(const Traveller& traveller) {
        return doors_[traveller.doorway - doorways_->data()];
    }
    void chooseDoor(const Walker& walker, Traveller& traveller, const Moment& moment);
    void join(Walker& walker, Traveller& traveller, const Moment& moment);

    const std::vector<Doorway>* doorways_ = nullptr;
    std::vector<DoorState> doors_;
};

} // namespace yardwright::crowd
