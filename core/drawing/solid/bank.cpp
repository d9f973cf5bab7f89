#include "core/drawing/solid/bank.h"

#include "core/drawing/solid/permanent_way.h"

#include <limits>

namespace yardwright {
namespace {

// Metres across for each metre down.
constexpr double slopeRun = 1.75;
constexpr double hillsideRun = 5.0;

constexpr double slopeHeight = 6.0;

/// From a track's centre line to a wall beside it, in metres.
constexpr double wallClearance = 2.3;

} // namespace

Bank::Bank(double gauge)
    : ballastTop(sleeperHalfLength(gauge) + 0.3), ballastFoot(ballastTop + 0.5), shoulder(ballastFoot + 0.75),
      slopeFoot(shoulder + slopeHeight * slopeRun) {}

double Bank::dropAt(double offset) const {
    return (std::clamp(offset, shoulder, slopeFoot) - shoulder) / slopeRun +
           std::max(offset - slopeFoot, 0.0) / hillsideRun;
}

double Bank::offsetAt(double drop) const {
    return shoulder + std::clamp(drop, 0.0, slopeHeight) * slopeRun + std::max(drop - slopeHeight, 0.0) * hillsideRun;
}

double Bank::roomLeftOf(const TrackPoint& place, double window, const std::vector<Line>& chords) const {
    const Vec2 ahead = directionOf(place.heading);
    // Ahead, to the left, and above the track's own gradient, so that a steep track is not in its own way.
    const auto local = [&](const Vec3& point) -> Vec3 {
        const Vec3 offset = point - place.position;
        const double along = ahead.dot(offset.head<2>());
        return {along, cross(ahead, offset.head<2>()), offset.z() - along * place.gradient};
    };
    double room = std::numeric_limits<double>::infinity();
    for (const Line& chord : chords) {
        const Vec3 from = local(chord.from);
        const Vec3 run = local(chord.to) - from;
        const double pace = std::abs(run.x()) > 1e-9 ? run.x() : 1e-9;
        const Interval shares =
            Interval::between((-window - from.x()) / pace, (window - from.x()) / pace).within({0, 1});
        if (shares.length() < 0.0) {
            continue;
        }
        const Interval left = Interval::between(from.y() + shares.from * run.y(), from.y() + shares.to * run.y());
        const double below = -(from.z() + shares.middle() * run.z());
        const double edge = left.from - wallClearance;
        // Over a crest the track's own line falls below its gradient too, the more so the farther one looks.
        const double margin = (left.from < ballastTop ? 1.0 : leastBuryingHeight) + 0.04 * window;
        if (left.to > -wallClearance && below > dropAt(edge) + margin) {
            room = std::min(room, edge);
        }
    }
    return room;
}

} // namespace yardwright
