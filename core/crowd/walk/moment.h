#pragma once

#include "core/crowd/site/site.h"

namespace yardwright::crowd {

/// What a draw is for, so that no two uses share numbers.
enum class Draw : std::uint8_t { Speed, Delay, Gap, Spot, Fidget };

/// A run at one instant.
struct Moment {
    const Site& site;
    std::uint64_t seed = 0;
    std::uint64_t stepCount = 0;

    [[nodiscard]] const Settings& settings() const { return site.scenario.settings; }
    [[nodiscard]] double time() const { return static_cast<double>(stepCount) * settings().step; }
    [[nodiscard]] float step() const { return static_cast<float>(settings().step); }

    /// Whether a time has come. Multiples of the step are not exact, so a microsecond early counts.
    [[nodiscard]] bool hasReached(double when) const { return time() >= when - 1e-6; }

    /// From 0 up to but not including 1. It is a hash of the seed and its arguments, so it does not matter which thread
    /// asks or when, and two variants of a scenario get the same people.
    [[nodiscard]] double chance(Draw draw, std::uint64_t owner, std::uint64_t ordinal) const {
        std::uint64_t bits = seed;
        for (const std::uint64_t part : {static_cast<std::uint64_t>(draw), owner, ordinal, std::uint64_t{0}}) {
            bits = (bits ^ bits >> 31U) * 0x9E3779B97F4A7C15U + part + 1;
            bits = (bits ^ bits >> 29U) * 0xBF58476D1CE4E5B9U;
        }
        return static_cast<double>(bits >> 11U) * 0x1p-53;
    }
};

} // namespace yardwright::crowd
