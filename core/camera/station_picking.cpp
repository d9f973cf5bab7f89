#include "core/camera/station_picking.h"

#include "core/scene/station_parts.h"

#include <limits>

namespace yardwright {
namespace {

constexpr double cornerPixels = 8.0;
constexpr double linePixels = 5.0;
constexpr double far = std::numeric_limits<double>::infinity();

std::vector<Segment> edgesOf(const StationPart& part) {
    if (!part.area.outline.empty()) {
        return edgesOf(part.area);
    }
    std::vector<Segment> edges;
    for (std::size_t i = 1; i < part.line.size(); ++i) {
        edges.push_back({part.line[i - 1], part.line[i]});
    }
    return edges;
}

Vec2 nearestOn(const Segment& edge, const Vec2& point) {
    return edge.from + nearestShare(edge, point) * (edge.to - edge.from);
}

double distanceToEdges(const StationPart& part, const Vec2& point) {
    double least = far;
    for (const Segment& edge : edgesOf(part)) {
        least = std::min(least, (nearestOn(edge, point) - point).norm());
    }
    return least;
}

bool hasEdgeIn(const StationPart& part, const Box2& box) {
    const std::vector<Segment> sides = edgesOf(rectangleOf(box));
    return std::ranges::any_of(edgesOf(part), [&](const Segment& edge) {
        return box.contains(edge.from) ||
               std::ranges::any_of(sides, [&](const Segment& side) { return contactOf(edge, side) != Contact::None; });
    });
}

/// The edges that are near enough to snap to. A waypoint's circle is none.
std::vector<Segment> edgesNear(const Scene& scene, const Pointer& pointer, Id ignored) {
    const double reach = cornerPixels * pointer.pixel.x();
    std::vector<Segment> near;
    for (const StationPart& part : stationPartsOf(scene)) {
        if (part.id != ignored && part.kind != CrowdKind::Waypoint && part.box.exteriorDistance(pointer.at) <= reach) {
            std::ranges::copy_if(edgesOf(part), std::back_inserter(near), [&](const Segment& edge) {
                return (nearestOn(edge, pointer.at) - pointer.at).norm() <= reach;
            });
        }
    }
    return near;
}

/// Where two edges meet in a straight line or nearly so, as along a curved platform, is no corner.
std::optional<Snap> onCorner(const std::vector<Segment>& edges, const Pointer& pointer) {
    const auto isBend = [&edges](const Vec2& point) {
        const auto in = std::ranges::find(edges, point, &Segment::to);
        const auto out = std::ranges::find(edges, point, &Segment::from);
        return in == edges.end() || out == edges.end() ||
               (in->to - in->from).normalized().dot((out->to - out->from).normalized()) < 0.999;
    };
    std::optional<Snap> found;
    double nearest = cornerPixels;
    for (const Segment& edge : edges) {
        for (const Vec2& end : {edge.from, edge.to}) {
            if (pointer.pixelsTo(end) < nearest && isBend(end)) {
                nearest = pointer.pixelsTo(end);
                found = Snap{end, SnapKind::Corner};
            }
        }
    }
    return found;
}

std::optional<Snap> onAngle(const Pointer& pointer, const Vec2& from) {
    constexpr double step = pi / 12.0;
    // Rounding makes the axes exact, so that a wall drawn north stays on one easting.
    const Vec2 exact = directionOf(step * std::round(headingOf(pointer.at - from) / step));
    const Vec2 direction = (exact.array().abs() < 1e-9).select(Vec2::Zero(), exact);
    const double length = roundTo(direction.dot(pointer.at - from), roundStep(2.0 * pointer.pixel.x()));
    if (length <= 0.0 || std::abs(cross(direction, pointer.at - from)) > linePixels * pointer.pixel.x()) {
        return std::nullopt;
    }
    return Snap{from + length * direction, SnapKind::Angle, std::nullopt, from};
}

std::optional<Snap> onEdge(const std::vector<Segment>& edges, const Pointer& pointer, const Snap& free) {
    const auto pixelsTo = [&pointer](const Segment& edge) { return pointer.pixelsTo(nearestOn(edge, pointer.at)); };
    const auto edge = std::ranges::min_element(edges, {}, pixelsTo);
    if (edge == edges.end() || pixelsTo(*edge) > linePixels) {
        return std::nullopt;
    }
    if (free.guide) {
        const Segment ray{*free.guide, 2.0 * free.point - *free.guide};
        if (contactOf(ray, *edge) == Contact::Cross && pointer.pixelsTo(commonPoint(ray, *edge)) <= cornerPixels) {
            return Snap{commonPoint(ray, *edge), SnapKind::Edge, std::nullopt, free.guide};
        }
    }
    return Snap{nearestOn(*edge, free.point), SnapKind::Edge};
}

Snap onGrid(const Pointer& pointer) {
    const auto rounded = [&pointer](double step) {
        return Vec2(roundTo(pointer.at.x(), step), roundTo(pointer.at.y(), step));
    };
    const Vec2 node = rounded(gridStep(pointer.pixel.x()));
    return pointer.pixelsTo(node) <= linePixels ? Snap{node, SnapKind::Grid}
                                                : Snap{rounded(roundStep(2.0 * pointer.pixel.x()))};
}

} // namespace

Id stationPartAt(const Scene& scene, Id storey, const Vec2& point, double reach) {
    Id found = Id::None;
    std::pair best(far, far); // The class of hit, then its size or distance.
    for (const StationPart& part : stationPartsOf(scene)) {
        if (!part.isOn(storey) || part.box.exteriorDistance(point) > reach + part.thickness) {
            continue;
        }
        const bool isLine = part.area.outline.empty();
        const double distance = distanceToEdges(part, point) - part.thickness / 2.0;
        std::pair rank(far, far);
        if (isLine && distance <= reach * 0.75) {
            rank = {0.0, distance};
        } else if (!isLine && (contains(part.area, point) || distance <= reach / 2.0)) {
            // What is drawn over a whole floor lies on top of it.
            const bool underfoot = part.kind == CrowdKind::Floor || part.kind == CrowdKind::Platform;
            rank = {underfoot ? 2.0 : 1.0, areaOf(part.area)};
        }
        if (rank < best) {
            best = rank;
            found = part.id;
        }
    }
    return found;
}

Selection stationPartsIn(const Scene& scene, Id storey, const Box2& box, bool touching) {
    Selection found;
    for (const StationPart& part : stationPartsOf(scene)) {
        if (part.isOn(storey) &&
            (box.contains(part.box) || (touching && box.intersects(part.box) && hasEdgeIn(part, box)))) {
            found.push_back({part.id});
        }
    }
    return found;
}

bool isOnStorey(const Scene& scene, Id place, Id storey) {
    if (place == storey) {
        return true;
    }
    const auto stair = scene.stairs.find(place);
    return stair && (stair->lower == storey || stair->upper == storey);
}

std::uint32_t personAt(const Scene& scene, Id storey, const crowd::Frame& frame, const Vec2& point, double reach) {
    constexpr double bodyRadius = 0.25;
    std::uint32_t found = 0;
    double nearest = std::max(bodyRadius, reach);
    for (const crowd::Person& person : frame.people) {
        const double distance = (person.position.head<2>() - point).norm();
        if (distance < nearest && isOnStorey(scene, person.place, storey)) {
            nearest = distance;
            found = person.number;
        }
    }
    return found;
}

Snap snapInStation(const Scene& scene, const Pointer& pointer, const StationSnapContext& context) {
    if (pointer.control) {
        return {pointer.at};
    }
    const std::vector<Segment> edges = edgesNear(scene, pointer, context.ignored);
    if (const std::optional<Snap> corner = onCorner(edges, pointer)) {
        return *corner;
    }
    const Snap free = (context.from ? onAngle(pointer, *context.from) : std::nullopt).value_or(onGrid(pointer));
    return onEdge(edges, pointer, free).value_or(free);
}

} // namespace yardwright
