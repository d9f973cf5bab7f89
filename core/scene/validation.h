#pragma once

#include "core/scene/scene.h"

#include <optional>

namespace yardwright {

/// Something that no edit could have made, such as a vehicle off its track. A breach of design rules is not a flaw.
struct Flaw {
    Id object = Id::None;
    std::string cause;
};

/// The first flaw in a scene that was read from a file. All other code may assume that a scene has none.
std::optional<Flaw> firstFlaw(const Scene& scene);

/// Checks that a turnout lies on a stretch of its parent that has its shape, clear of that track's other turnouts.
Result<void> validateSeat(const Scene& scene, const Turnout& turnout);

} // namespace yardwright
