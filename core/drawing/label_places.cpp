#include "core/drawing/label_places.h"

#include "core/geometry/segments.h"

namespace yardwright {

bool isCentreLine(const Path& path) {
    return path.layer == Layer::Rails && path.zooms.shownAt(symbolZoom);
}

std::optional<double> headingAlongRails(const DrawList& list, const Vec2& point) {
    std::optional<double> heading;
    double least = 4.5;
    for (const Path& path : list.paths) {
        for (std::size_t i = 1; i < path.points.size() && isCentreLine(path); ++i) {
            const Segment chord{path.points[i - 1], path.points[i]};
            const Vec2 run = chord.to - chord.from;
            if (const double away = (chord.from + nearestShare(chord, point) * run - point).norm();
                away < least && !run.isZero()) {
                least = away;
                heading = headingOf(run);
            }
        }
    }
    return heading;
}

} // namespace yardwright
