#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

namespace yardwright {

/// Seeded numbers that are the same with every standard library, which its own distributions are not.
class Random {
public:
    /// Each stream of a seed is independent of the others, so parallel work can take one for each of its parts.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : engine_(seed * 0x9E3779B97F4A7C15U + stream) {}

    /// From 0 up to but not including 1.
    double share() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }
    double between(double least, double most) { return least + (most - least) * share(); }

    /// From 0 up to but not including the count.
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(share() * static_cast<double>(count)); }

    /// A generator of its own for a part of the work.
    Random fork() { return Random(engine_()); }

private:
    std::mt19937_64 engine_;
};

} // namespace yardwright
