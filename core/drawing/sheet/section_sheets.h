#pragma once

#include "core/drawing/sheet/border.h"

namespace yardwright::sheet {

/// A long section, or as much of one as fits the paper, and where it goes.
struct Panel {
    Id track = Id::None;
    Interval stretch;
    Interval levels; ///< From the datum up.
    Box2 box;
};

/// The tracks that the options name. If they name none: those whose levels are known and not all the same, or if there
/// is none such, the longest.
Result<std::vector<Id>> sectionedTracks(const Scene& scene, const SheetOptions& options);

/// Millimetres that the section of so long a track needs across the paper.
double panelWidth(double metres, const SheetOptions& options);

/// The panels of each sheet. It stops at more than `mostSheets`.
std::vector<std::vector<Panel>> panelsOf(const Scene& scene, const std::vector<Id>& tracks, const Box2& window,
                                         const SheetOptions& options);

/// The graph, and the heading, axis and bands round it.
std::vector<Group> drawPanel(const Scene& scene, const Panel& panel, const SheetOptions& options,
                             const Typesetter& typesetter);

} // namespace yardwright::sheet
