#pragma once

#include "core/crowd/walk/bodies.h"
#include "core/crowd/walk/routes.h"

namespace yardwright::crowd {

/// What came up among the people of one chunk.
struct Happenings {
    std::vector<GateRequest> requests;
    bool hasMovedOn = false; ///< Someone has passed a waypoint or a gate, or pauses and will go on.
    bool hasWalked = false;  ///< Someone walks almost freely.
};

/// Takes people along their plans, and tells what each means to do next.
class Steering {
public:
    Steering(const Moment& moment, const Routes& routes, const Gates& gates, Population& population);

    /// Fills the bodies of a run of people. Different runs may be steered at the same time.
    void steer(std::size_t first, std::size_t end, Bodies& bodies, Happenings& happenings) const;

private:
    [[nodiscard]] Intent intentOf(std::uint32_t index, Cell cell, Happenings& happenings) const;
    [[nodiscard]] Intent follow(const RouteField& field, std::uint32_t index, Cell cell, Happenings& happenings) const;
    [[nodiscard]] Intent atGoal(std::uint32_t index, Cell cell, Happenings& happenings) const;
    [[nodiscard]] Intent towardsDoor(std::uint32_t index, Cell cell, Happenings& happenings) const;
    void mindGates(const RouteField& field, std::uint32_t index, Cell cell, Intent& intent,
                   Happenings& happenings) const;
    void mindStair(Walker& walker, Intent& intent) const;
    void fidget(const Walker& walker, Intent& intent) const;

    const Moment& moment_;
    const Site& site_;
    const Ground& ground_;
    const Routes& routes_;
    const Gates& gates_;
    Population& population_;
    float patience_;
};

/// The way on from a place, even one so near a wall or a stair's end that its own cell has no sign. Zero if none.
Point directionAt(const Ground& ground, const RouteField& field, const Footing& footing, Cell cell);

/// Seconds after which someone who is stuck takes up no room when squeezing past.
inline float longestStuck(const Settings& settings) {
    return 4.0F * static_cast<float>(settings.headway.patience);
}

} // namespace yardwright::crowd
