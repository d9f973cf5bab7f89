#include "core/geometry/polygon.h"

namespace yardwright {
namespace {

double areaOf(const Ring& ring) {
    double twice = 0.0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        twice += cross(ring[i - 1] - ring.front(), ring[i] - ring.front());
    }
    return std::abs(twice) / 2.0;
}

bool encloses(const Ring& ring, const Vec2& point) {
    bool inside = false;
    for (std::size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        const Vec2& a = ring[before];
        const Vec2& b = ring[i];
        if ((a.y() > point.y()) != (b.y() > point.y()) && (cross(b - a, point - a) > 0.0) == (b.y() > a.y())) {
            inside = !inside;
        }
    }
    return inside;
}

void addEdges(const Ring& ring, std::vector<Segment>& edges) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        edges.push_back({ring[i], ring[(i + 1) % ring.size()]});
    }
}

} // namespace

Polygon rectangleOf(const Box2& box) {
    return {{box.min(), box.corner(Box2::BottomRight), box.max(), box.corner(Box2::TopLeft)}};
}

Polygon stripAlong(const Segment& centre, double width) {
    const Vec2 left = leftOf((centre.to - centre.from).normalized()) * width / 2.0;
    return {{centre.from - left, centre.to - left, centre.to + left, centre.from + left}};
}

Box2 boxOf(const Polygon& polygon) {
    Box2 box;
    for (const Vec2& corner : polygon.outline) {
        box.extend(corner);
    }
    return box;
}

double areaOf(const Polygon& polygon) {
    double area = areaOf(polygon.outline);
    for (const Ring& hole : polygon.holes) {
        area -= areaOf(hole);
    }
    return area;
}

bool contains(const Polygon& polygon, const Vec2& point) {
    return encloses(polygon.outline, point) &&
           std::ranges::none_of(polygon.holes, [&point](const Ring& hole) { return encloses(hole, point); });
}

std::vector<Segment> edgesOf(const Polygon& polygon) {
    std::vector<Segment> edges;
    addEdges(polygon.outline, edges);
    for (const Ring& hole : polygon.holes) {
        addEdges(hole, edges);
    }
    return edges;
}

} // namespace yardwright
