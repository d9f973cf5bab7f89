#pragma once

#include "core/drawing/solid/piece.h"
#include "core/drawing/solid/turnout_layout.h"

namespace yardwright {

/// The rails of both legs from toe to heel, the sleepers that they share, and the point machine.
Piece turnoutPiece(const TurnoutLayout& layout, Detail detail);

} // namespace yardwright
