#include "core/track/corners.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

bool continuesBend(const PlanElement& before, const PlanElement& next) {
    return before.endCurvature * next.startCurvature > 0.0 && !(before.isArc() && next.isArc());
}

/// The same line, with no element that turns too far to have a corner.
std::vector<PlanElement> inEasyParts(const PlanElement& element) {
    if (std::abs(element.turn()) <= widestTurn) {
        return {element};
    }
    const int count = 1 + static_cast<int>(element.greatestCurvature() * element.length / (pi / 2.0 + 1e-6));
    std::vector<PlanElement> parts;
    parts.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        parts.push_back(element.cropped(element.length * i / count, element.length * (i + 1) / count));
    }
    return parts;
}

Vec2 edgeAfter(const Corners& corners, std::size_t index) {
    return corners[index + 1].point - corners[index].point;
}

Result<void> turnLooseBends(Corners& corners) {
    constexpr double noTurn = 1e-8;
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        const double turn = wrapAngle(headingOf(edgeAfter(corners, i)) - headingOf(edgeAfter(corners, i - 1)));
        if (corners[i].laid) {
            continue;
        }
        if (std::abs(turn) > widestTurn + noTurn) {
            return fail("The track would turn by {} at one corner; the most is {}",
                        formatQuantity(std::abs(turn), Unit::Degrees), formatQuantity(widestTurn, Unit::Degrees));
        }
        corners[i].bend = std::abs(turn) < noTurn ? Bend{} : turnedBy(corners[i].bend, turn);
    }
    return {};
}

/// For each corner, the share of its bend's size that there is room for.
std::vector<double> roomFor(const Corners& corners) {
    std::vector<Tangents> tangents(corners.size());
    std::ranges::transform(corners, tangents.begin(), [](const Corner& corner) { return tangentsOf(corner.bend); });
    std::vector<double> shares(corners.size(), 1.0);
    for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
        const double lack = tangents[i].out + tangents[i + 1].in - edgeAfter(corners, i).norm();
        const double loose =
            (corners[i].laid ? 0.0 : tangents[i].out) + (corners[i + 1].laid ? 0.0 : tangents[i + 1].in);
        if (lack > samePlace && loose > 0.0) {
            shares[i + 1] = 1.0 - lack / loose;
            shares[i] = std::min(shares[i], shares[i + 1]);
        }
    }
    return shares;
}

Result<void> fitLooseBends(Corners& corners, Fit fit) {
    const std::vector<double> shares = roomFor(corners);
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        Corner& corner = corners[i];
        if (corner.laid || corner.bend.empty()) {
            continue;
        }
        if (shares[i] < 1.0) {
            const double wanted = specOf(corner.bend).radius;
            if (fit == Fit::Refuse || wanted * shares[i] < tightestFit) {
                return fail("There is no room for a curve of radius {} here: move the corners further apart",
                            formatQuantity(wanted, Unit::Metres));
            }
            corner.bend = scaledBy(corner.bend, shares[i]);
        }
        const Pose atCorner{corner.point, headingOf(edgeAfter(corners, i - 1))};
        chain(corner.bend, {atCorner.ahead(-tangentsOf(corner.bend).in), atCorner.heading});
    }
    return {};
}

} // namespace

Corners cornersOf(const Alignment& plan) {
    Corners corners{{.point = plan.poseAt(0.0).point, .laid = true}};
    std::vector<PlanElement> straights;
    double distance = 0.0;
    const auto open = [&](const Vec2& point) {
        corners.push_back({point, {}, {distance, distance}, std::exchange(straights, {}), true});
    };
    for (std::size_t i = 0; i < plan.elements().size(); ++i) {
        if (plan.kinkBefore(i) != 0.0) {
            open(plan.elements()[i].start.point);
        }
        for (const PlanElement& part : inEasyParts(plan.elements()[i])) {
            if (part.isStraight()) {
                straights.push_back(part);
            } else {
                const Bend& last = corners.back().bend;
                if (!straights.empty() || last.empty() || !continuesBend(last.back(), part) ||
                    std::abs(turnOf(last) + part.turn()) > widestTurn) {
                    open(part.start.point);
                }
                Corner& corner = corners.back();
                corner.bend.push_back(part);
                corner.extent.to += part.length;
                corner.point = corner.bend.front().start.ahead(tangentsOf(corner.bend).in);
            }
            distance += part.length;
        }
    }
    open(plan.poseAt(plan.length()).point);
    return corners;
}

void loosen(Corners& corners, std::size_t index) {
    for (std::size_t i = std::max<std::size_t>(index, 1) - 1; i <= index + 1 && i < corners.size(); ++i) {
        corners[i].laid = false;
    }
}

Result<Bend> bendFor(const Corners& corners, std::size_t index, const CurveSpec& curve) {
    const Vec2 in = edgeAfter(corners, index - 1);
    const Vec2 out = edgeAfter(corners, index);
    const Bend bend = turnedBy(bendOf(curve), wrapAngle(headingOf(out) - headingOf(in)));
    if (const double laid = specOf(bend).transition; laid < curve.transition - samePlace) {
        return fail("This corner turns too little for such transitions: the longest that fit are {}",
                    formatQuantity(laid, Unit::Metres));
    }
    const double room = std::min(in.norm() - tangentsOf(corners[index - 1].bend).out,
                                 out.norm() - tangentsOf(corners[index + 1].bend).in);
    const double needed = tangentsOf(bend).in;
    if (needed <= room + samePlace) {
        return bend;
    }
    const double largest = std::floor(curve.radius * room / needed);
    if (largest < 1.0) {
        return fail("The curve or end next to this corner leaves it no room: move or delete a corner");
    }
    return fail("That curve needs {} on each side of the corner, and has {}: about {} is the largest radius that fits",
                formatQuantity(needed, Unit::Metres), formatQuantity(room, Unit::Metres),
                formatQuantity(largest, Unit::Metres));
}

Result<Alignment> layOut(Corners corners, Fit fit) {
    for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
        if (!(corners[i].laid && corners[i + 1].laid) && edgeAfter(corners, i).norm() < shortestTrack) {
            return fail("Two corners of the track would lie on each other");
        }
    }
    if (Result<void> fitted = turnLooseBends(corners).and_then([&] { return fitLooseBends(corners, fit); }); !fitted) {
        return failure(fitted);
    }
    std::vector<PlanElement> elements;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Corner& before = corners[i - 1];
        const Corner& corner = corners[i];
        if (before.laid && corner.laid) {
            elements.insert(elements.end(), corner.approach.begin(), corner.approach.end());
        } else {
            const Pose from{before.bend.empty() ? before.point : before.bend.back().end().point,
                            headingOf(edgeAfter(corners, i - 1))};
            const double length = from.local(corner.bend.empty() ? corner.point : corner.bend.front().start.point).x();
            if (length < -shortestTrack) {
                return fail("The corner would lie inside the curve next to it");
            }
            if (!elements.empty() && elements.back().isStraight() && before.bend.empty() &&
                nearlyEqual(elements.back().end(), from, samePlace, 1e-8)) {
                elements.back().length += length;
            } else {
                elements.push_back({from, length});
            }
        }
        elements.insert(elements.end(), corner.bend.begin(), corner.bend.end());
    }
    return Alignment(std::move(elements));
}

} // namespace yardwright
