#pragma once

#include "editor/app/document.h"

#include <QWidget>

namespace yardwright {

/// Whether the scene has traced track.
bool canFitTracks(const Scene& scene);

/// Asks for a tolerance while the views show what it gives, and then fits the selected traced tracks, or with none
/// selected all of them, as one undo step.
void askToFitTracks(Document& document, QWidget* window);

} // namespace yardwright
