#pragma once

#include "core/drawing/crowd/station_drawing.h"
#include "core/drawing/plan_drawing.h"
#include "core/drawing/sheet/border.h"
#include "core/drawing/sheet/tiling.h"
#include "core/drawing/site_drawing.h"

namespace yardwright::sheet {

/// Millimetres by which each sheet shows its neighbours, beyond its match lines.
inline constexpr double overlap = 8.0;

/// The plan of a scene, cut into sheets.
class PlanSheets {
public:
    /// The tracks that have long sections get their chainage marked.
    PlanSheets(const Scene& scene, Subject subject, Tiling tiling, int scale, const std::vector<Id>& sectioned);

    [[nodiscard]] std::size_t count() const { return tiling_.tiles.size(); }
    [[nodiscard]] double north() const { return pi / 2.0 - tiling_.heading; }

    [[nodiscard]] Group planOf(std::size_t index, const Box2& window, const Typesetter& typesetter) const;

    /// The whole plan in small, with the place of each sheet, and this one marked.
    [[nodiscard]] Group keyOf(std::size_t index, const Box2& box) const;

private:
    Subject subject_;
    Tiling tiling_;
    double scale_; ///< Millimetres to the metre.
    PlanDrawing drawing_;
    StationDrawing station_;
    SiteDrawing site_;
    std::vector<DrawList> chainages_;
};

} // namespace yardwright::sheet
