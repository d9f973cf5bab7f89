#pragma once

#include "core/crowd/walk/population.h"

namespace yardwright::crowd {

/// Sets down the people of all sources as they fall due.
class Releases {
public:
    explicit Releases(const Moment& moment);

    /// Counts them in the tally's `people` and `outside`.
    void release(Population& population, const Moment& moment, Tally& tally);

    /// Whether anyone is not yet due.
    [[nodiscard]] bool isAwaited() const;

private:
    struct Flow {
        std::uint64_t due = 0;
        std::uint64_t placed = 0;
        std::optional<double> next; ///< When more fall due.
    };

    static std::optional<double> nextTime(const Source& source, const Flow& flow, const Moment& moment);
    static void fill(const Source& source, const Inlet& inlet, Flow& flow, Population& population,
                     const Moment& moment);
    static void trickle(const Source& source, const Inlet& inlet, Flow& flow, Population& population,
                        const Moment& moment);

    std::vector<Flow> flows_;
};

} // namespace yardwright::crowd
