#pragma once

#include <algorithm>
#include <vector>

namespace yardwright {

/// A stretch of distance, in metres.
struct Interval {
    double from = 0.0;
    double to = 0.0;

    static Interval between(double a, double b) { return {std::min(a, b), std::max(a, b)}; }

    [[nodiscard]] double length() const { return to - from; }
    [[nodiscard]] double middle() const { return (from + to) / 2.0; }
    [[nodiscard]] bool contains(double value) const { return from <= value && value <= to; }
    [[nodiscard]] Interval grown(double margin) const { return {from - margin, to + margin}; }

    /// The common part. Its length is negative where there is a gap.
    [[nodiscard]] Interval within(const Interval& other) const {
        return {std::max(from, other.from), std::min(to, other.to)};
    }

    bool operator==(const Interval&) const = default;
};

/// What is left of `whole` outside all the holes, in order.
std::vector<Interval> subtract(const Interval& whole, std::vector<Interval> holes);

} // namespace yardwright
