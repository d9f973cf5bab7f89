// What people do to each other, for a run of people at once. Every instruction set gives the same bits: a lane stands
// for a person, and adds up their neighbours in the same order.
#pragma once

#include "core/crowd/walk/bodies.h"

namespace yardwright::crowd {

/// A run of people, with what is known of each beyond `Bodies` and what is worked out for them.
struct Batch {
    using Column = std::array<float, chunkSize>;

    std::size_t first = 0;
    std::size_t count = 0;

    /// The walls that may hide others from each person, as indices into their `walls`.
    std::array<std::span<const std::uint32_t>, chunkSize> screens;
    std::array<const Edge*, chunkSize> walls{};

    Column isFree{}; ///< 1 for `Gait::Free`.

    // Under `headway`: the push of walls, and the symmetric matrix by which it changes over the step.
    Column wallX{};
    Column wallY{};
    Column stiffXx{};
    Column stiffXy{};
    Column stiffYy{};

    Column timeGap{};
    Column leeway{}; ///< 1 with a wall close on the right, and -1 with one on the left.

    // The velocity for this step. `platform` takes that of the last from here.
    Column moveX{};
    Column moveY{};

    // The push of other people.
    Column pushX{};
    Column pushY{};

    std::vector<Touch>* contacts = nullptr;
    std::vector<std::uint32_t>* heeded = nullptr; ///< Without vectors, it gets those whom people avoid or follow.
};

/// All that a kernel reads.
struct Surroundings {
    const Bodies& bodies;
    const Population& population;
    const Settings& settings;
    const Reaches& reaches;
};

using Kernel = void (*)(const Surroundings&, Batch&);

/// With `vectors`, for the widest instruction set that this processor has.
Kernel kernelFor(WalkingModel model, bool vectors);

} // namespace yardwright::crowd
