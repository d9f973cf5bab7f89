#pragma once

#include "core/scene/edits/clipboard.h"
#include "editor/tools/session.h"

namespace yardwright {

// What menu actions do to the selection. Each makes one undo step, or says why not.

void deleteSelection(Session& session);

/// Removes just what the clipping holds.
Clipping cutSelection(Session& session);
void duplicateSelection(Session& session);

/// With a storey, the parts of a station go onto that one, if they all came from one.
void pasteAt(Session& session, const Clipping& clipping, const Vec2& point, Id storey = Id::None);
void selectAll(Session& session);
void selectStorey(Session& session, Id storey);

/// Reverses tracks, flips vehicles, swaps the hand of turnouts, and moves buffer stops to their track's other end.
void flipSelection(Session& session);

/// Swaps the selected vehicle with its neighbour towards the track's end (+1) or start (-1).
void reorderSelection(Session& session, int direction);

/// How many metres apart two scenes lie, if that is too far for them to be one site; else 0.
double importGap(const Scene& scene, const Scene& imported);

/// Adds everything in another scene, where it lies.
void importInto(Session& session, const Scene& imported);

void setRules(Session& session, const RuleSet& rules);

} // namespace yardwright
