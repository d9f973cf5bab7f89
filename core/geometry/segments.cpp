#include "core/geometry/segments.h"

#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace yardwright {
namespace {

int exactOrientation(const Vec2& a, const Vec2& b, const Vec2& c) {
    const mpq_class ax(a.x());
    const mpq_class ay(a.y());
    const mpq_class left = (mpq_class(b.x()) - ax) * (mpq_class(c.y()) - ay);
    const mpq_class right = (mpq_class(b.y()) - ay) * (mpq_class(c.x()) - ax);
    return std::clamp(cmp(left, right), -1, 1);
}

/// Points on one line are in the order of (x, y) along it.
Contact collinearContact(const Segment& first, const Segment& second) {
    const auto ends = [](const Segment& segment) {
        const std::pair from{segment.from.x(), segment.from.y()};
        const std::pair to{segment.to.x(), segment.to.y()};
        return std::array{std::min(from, to), std::max(from, to)};
    };
    const auto low = std::max(ends(first)[0], ends(second)[0]);
    const auto high = std::min(ends(first)[1], ends(second)[1]);
    if (low == high) {
        return Contact::Touch;
    }
    return low < high ? Contact::Overlap : Contact::None;
}

} // namespace

int orientation(const Vec2& a, const Vec2& b, const Vec2& c) {
    const double left = (b.x() - a.x()) * (c.y() - a.y());
    const double right = (b.y() - a.y()) * (c.x() - a.x());
    // Rounding errs by under 2 epsilon of the terms (Shewchuk 1997); the last term covers underflow.
    // After an overflow the comparison is false too.
    const double doubt = 2.0 * std::numeric_limits<double>::epsilon() * (std::abs(left) + std::abs(right)) +
                         std::numeric_limits<double>::min();
    if (std::abs(left - right) > doubt) {
        return left > right ? 1 : -1;
    }
    return exactOrientation(a, b, c);
}

Contact contactOf(const Segment& first, const Segment& second) {
    const auto boxOf = [](const Segment& segment) { return Box2(segment.from).extend(segment.to); };
    if (!boxOf(first).intersects(boxOf(second))) {
        return Contact::None;
    }
    const std::array sides{orientation(first.from, first.to, second.from), orientation(first.from, first.to, second.to),
                           orientation(second.from, second.to, first.from),
                           orientation(second.from, second.to, first.to)};
    if (sides[0] * sides[1] > 0 || sides[2] * sides[3] > 0) {
        return Contact::None;
    }
    const auto endsOnLines = std::ranges::count(sides, 0);
    if (endsOnLines == 4) {
        return collinearContact(first, second);
    }
    return endsOnLines == 0 ? Contact::Cross : Contact::Touch;
}

double nearestShare(const Segment& segment, const Vec2& point) {
    const Vec2 along = segment.to - segment.from;
    const double squared = along.squaredNorm();
    return squared > 0.0 ? std::clamp(along.dot(point - segment.from) / squared, 0.0, 1.0) : 0.0;
}

Vec2 commonPoint(const Segment& first, const Segment& second) {
    const Vec2 along = first.to - first.from;
    const Vec2 other = second.to - second.from;
    const double slant = cross(along, other);
    const bool parallel = std::abs(slant) <= 1e-12 * along.norm() * other.norm();
    const double share = parallel ? (nearestShare(first, second.from) + nearestShare(first, second.to)) / 2.0
                                  : std::clamp(cross(second.from - first.from, other) / slant, 0.0, 1.0);
    return first.from + share * along;
}

} // namespace yardwright
