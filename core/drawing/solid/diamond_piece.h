#pragma once

#include "core/drawing/solid/diamond_layout.h"
#include "core/drawing/solid/piece.h"

namespace yardwright {

/// Rails with their flangeways and check rails, slip roads with their blades and motors, and shared sleepers.
Piece diamondPiece(const DiamondLayout& layout, Detail detail);

} // namespace yardwright
