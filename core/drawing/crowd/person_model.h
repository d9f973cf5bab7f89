#pragma once

#include "core/drawing/solid/mesh.h"

namespace yardwright {

/// Metres, of the model. People are drawn a little taller or shorter.
inline constexpr double personHeight = 1.72;

/// A person who stands at the origin and faces along x. The top is apart so that it can take any colour.
struct PersonModel {
    MeshPointer body; ///< Head, hands, legs and shoes.
    MeshPointer top;  ///< Trunk and sleeves.
};

/// One of a few shared models. `stride` runs from -1, with the right foot forward, to 1. The number chooses skin, hair
/// and trousers. A coarse model is a few boxes.
const PersonModel& personModel(std::uint32_t number, double stride, bool fine);

} // namespace yardwright
