#pragma once

#include <cstddef>
#include <optional>

namespace yardwright {

/// Chooses the numbers of spheres to try, in search of the fewest that keep within a protrusion. It stops within 2 %.
class CountSearch {
public:
    /// The padding is the part of a protrusion that no number of spheres removes.
    CountSearch(double protrusion, double padding, std::size_t pinnedCount);

    /// Nothing when the search is over, or the limit on spheres is plainly too low.
    [[nodiscard]] std::optional<std::size_t> next() const;

    /// Takes what a try gave. True if it is good enough, and so the best so far.
    bool note(std::size_t count, double protrusion);

private:
    struct Outcome {
        double count = 0.0;
        double excess = 0.0; ///< Its protrusion over the allowed one, without padding.
    };

    double padding_;
    double allowed_;
    double fewest_;
    std::optional<Outcome> tooFew_;
    std::optional<Outcome> enough_;
};

} // namespace yardwright
