#pragma once

#include "core/drawing/solid/mesh.h"
#include "core/drawing/solid/turnout_layout.h"

namespace yardwright {

/// Stock rails, blades set for the through road, the frog with its wing rails, and check rails, from toe to heel.
Solid turnoutRails(const TurnoutLayout& layout);

} // namespace yardwright
