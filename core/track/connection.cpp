#include "core/track/connection.h"

#include "core/base/text.h"
#include "core/track/bend.h"
#include "core/track/limits.h"

#include <optional>

namespace yardwright {
namespace {

/// No curve of a connection turns further, in radians: a little more than back on itself.
constexpr double furthestTurn = 1.25 * pi;

struct Candidate {
    double radius = 0.0;
    Alignment plan;
};

/// The turn from one heading to another, from 0 to a whole circle, to the left for +1 and the right for -1.
double turnBetween(double from, double to, double side) {
    const double turn = wrapAngle(side * (to - from));
    return turn < -1e-9 ? turn + 2.0 * pi : std::max(turn, 0.0);
}

/// A straight and then an arc.
std::optional<Candidate> arcLast(const Pose& start, const Pose& end) {
    const Vec2 local = start.local(end.point);
    const double side = local.y() < 0.0 ? -1.0 : 1.0;
    const double turn = turnBetween(start.heading, end.heading, side);
    const double radius = std::abs(local.y()) / (2.0 * std::pow(std::sin(turn / 2.0), 2));
    const double straight = local.x() - radius * std::sin(turn);
    if (!(turn < furthestTurn && radius > 0.0 && radius <= planRadiusRange.most && straight > -samePlace)) {
        return std::nullopt;
    }
    return Candidate{radius, laidFrom(start, {{std::max(straight, 0.0), 0.0}, {radius * turn, side / radius}})};
}

std::optional<Candidate> singleCurve(const Pose& start, const Pose& end) {
    if (std::optional<Candidate> last = arcLast(start, end)) {
        return last;
    }
    const std::optional<Candidate> first = arcLast(end.turnedRound(), start.turnedRound());
    return first ? std::optional(Candidate{first->radius, first->plan.reversed()}) : std::nullopt;
}

/// Two equal arcs that start and end at the poses, with a straight of the given length between them.
std::optional<Candidate> reverseCurves(const Pose& start, const Pose& end, double straight) {
    const Vec2 apart = end.point - start.point;
    const Vec2 normals = leftOf(directionOf(start.heading)) + leftOf(directionOf(end.heading));
    std::optional<Candidate> best;
    for (const double side : {1.0, -1.0}) {
        // The centres lie apart - side R normals from each other, and that is as long as (2 R, straight).
        const double spare = apart.squaredNorm() - straight * straight;
        const double along = side * apart.dot(normals);
        const double radius = spare / (along + std::sqrt(along * along + (4.0 - normals.squaredNorm()) * spare));
        if (!(radius > 0.0 && radius <= planRadiusRange.most)) {
            continue;
        }
        const double middle = headingOf(apart - side * radius * normals) + side * std::atan2(2.0 * radius, straight);
        const double in = turnBetween(start.heading, middle, side);
        const double out = turnBetween(middle, end.heading, -side);
        Alignment plan =
            laidFrom(start, {{radius * in, side / radius}, {straight, 0.0}, {radius * out, -side / radius}});
        if (std::max(in, out) < widestTurn && (!best || plan.length() < best->plan.length())) {
            best = Candidate{radius, std::move(plan)};
        }
    }
    return best;
}

} // namespace

Alignment laidFrom(const Pose& start, std::initializer_list<std::pair<double, double>> pieces) {
    std::vector<PlanElement> elements;
    for (const auto& [length, curvature] : pieces) {
        elements.push_back({{}, length, curvature, curvature});
    }
    chain(elements, start);
    return Alignment(std::move(elements));
}

Result<Alignment> connectionBetween(const Pose& start, const Pose& end, const RuleSet& rules, TrackClass trackClass) {
    constexpr double inLine = 0.002; // Metres, for ends that were typed to the millimetre.
    if (const Vec2 local = start.local(end.point);
        local.x() > 0.0 && std::abs(local.y()) < inLine &&
        std::abs(wrapAngle(end.heading - start.heading)) < leastKink / 10.0) {
        return laidFrom(start, {{local.x(), 0.0}});
    }
    const double least = std::max(rules.of(trackClass).planRadius, planRadiusRange.least);
    const std::optional<Candidate> touching = reverseCurves(start, end, 0.0);
    double widest = 0.0;
    for (const std::optional<Candidate>& candidate :
         {singleCurve(start, end), reverseCurves(start, end, rules.reverseCurveStraight),
          touching && !fallsShort(touching->radius, rules.reverseCurveRadius) ? touching : std::nullopt}) {
        if (candidate && !fallsShort(candidate->radius, least)) {
            return candidate->plan;
        }
        widest = std::max(widest, candidate ? candidate->radius : 0.0);
    }
    if (widest == 0.0) {
        return fail("No straight, curve or S-curve joins these ends: draw the track between them by its corners");
    }
    return fail("The widest curve between these ends has a radius of {}; the least allowed for {} track is {}",
                formatQuantity(std::floor(widest), Unit::Metres),
                lowerCase(fieldOf<ClassChange>("class").info.choices.at(static_cast<std::size_t>(trackClass)).label),
                formatQuantity(least, Unit::Metres));
}

} // namespace yardwright
