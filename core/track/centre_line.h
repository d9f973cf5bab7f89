#pragma once

#include "core/geometry/polyline.h"
#include "core/track/alignment.h"

namespace yardwright {

/// An alignment as chords within a centimetre of it, for quick searches.
class CentreLine {
public:
    explicit CentreLine(const Alignment& plan);

    [[nodiscard]] const Polyline& line() const { return line_; }

    /// The distance along the alignment of a place on the line.
    [[nodiscard]] double distanceAt(double place) const;

    /// Nothing if the point is more than `reach` metres away.
    [[nodiscard]] std::optional<Projection> nearest(const Vec2& point, double reach) const;

private:
    std::vector<double> distances_;
    Polyline line_;
};

std::vector<Vec2> pointsAt(const Alignment& plan, const std::vector<double>& distances);

} // namespace yardwright
