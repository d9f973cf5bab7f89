#include "core/track/fit/rounding.h"

#include "core/geometry/segments.h"
#include "core/track/bend.h"
#include "core/track/centre_line.h"
#include "core/track/limits.h"

namespace yardwright {
namespace {

/// By the method of Douglas and Peucker.
std::vector<Vec2> simplified(const std::vector<Vec2>& points, double tolerance) {
    std::vector<Vec2> kept{points.front()};
    std::size_t from = 0;
    for (std::vector<std::size_t> ends{points.size() - 1}; !ends.empty();) {
        const Segment chord{points[from], points[ends.back()]};
        std::pair<double, std::size_t> worst{tolerance, from};
        for (std::size_t i = from + 1; i < ends.back(); ++i) {
            const Vec2 nearest = chord.from + nearestShare(chord, points[i]) * (chord.to - chord.from);
            worst = std::max(worst, {(points[i] - nearest).norm(), i});
        }
        if (worst.second != from) {
            ends.push_back(worst.second);
        } else {
            kept.push_back(chord.to);
            from = ends.back();
            ends.pop_back();
        }
    }
    return kept;
}

/// Makes the line start at its held end, with a first corner on that end's tangent.
void leadFrom(std::vector<Vec2>& points, const FitEnd& end, double length) {
    if (!end.tangent && end.guide.empty()) {
        points.front() = end.pose.point;
        return;
    }
    constexpr double usualLead = 4.0;
    const double back = std::min(usualLead, 0.9 * end.guide.length());
    const Pose pose = end.guide.empty() ? end.pose : end.guide.poseAt(end.guide.length() - back);
    const double lead = std::max(back, std::min(usualLead / 2.0, length / 5.0));
    while (points.size() > 2 && (points[1] - pose.point).norm() < lead + std::min(1.0, length / 5.0)) {
        points.erase(points.begin() + 1);
    }
    points.front() = pose.ahead(lead);
    points.insert(points.begin(), pose.point);
}

} // namespace

Result<std::vector<PlanElement>> roundedKinks(const Alignment& traced, const FitEnd& start, const FitEnd& end,
                                              double tolerance) {
    std::vector<Vec2> points = simplified(pointsAt(traced, traced.sampleDistances(tolerance / 10.0)), tolerance / 5.0);
    for (const FitEnd* held : {&start, &end}) {
        leadFrom(points, *held, traced.length());
        std::ranges::reverse(points);
    }
    std::vector<PlanElement> elements;
    double used = 0.0; // Of the straight ahead, by the arc behind.
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 in = points[i] - points[i - 1];
        const Vec2 out = i + 1 < points.size() ? Vec2(points[i + 1] - points[i]) : in;
        const double turn = wrapAngle(headingOf(out) - headingOf(in));
        if (in.norm() < samePlace || std::abs(turn) > widestTurn) {
            return fail("it doubles back on itself");
        }
        // An arc passes its corner at the length of its tangent times tan(turn / 4).
        const double room =
            0.45 * std::min(in.norm() * (i == 1 ? 2.0 : 1.0), out.norm() * (i + 2 == points.size() ? 2.0 : 1.0));
        const double tangent =
            std::abs(turn) < 1e-10 ? 0.0 : std::min(room, 0.5 * tolerance / std::tan(std::abs(turn) / 4.0));
        const Pose along{points[i - 1], headingOf(in)};
        if (!elements.empty() && elements.back().isStraight()) {
            elements.back().length += in.norm() - tangent;
        } else {
            elements.push_back({{along.ahead(used), along.heading}, in.norm() - used - tangent});
        }
        if (tangent > 0.0) {
            const double curvature = std::tan(turn / 2.0) / tangent;
            elements.push_back(
                {{along.ahead(in.norm() - tangent), along.heading}, turn / curvature, curvature, curvature});
        }
        used = tangent;
    }
    return elements;
}

} // namespace yardwright
