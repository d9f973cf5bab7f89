#include "core/spheres/solid_probe.h"

#include <algorithm>

namespace yardwright {
namespace {

/// Each of a box's six sides adds one corner to a triangle at most, or two where rounding bends it.
struct Polygon {
    std::array<Vec3, 24> corners;
    std::size_t count = 0;
};

/// Keeps what has `side` × (coordinate − limit) ≥ 0.
void clip(Polygon& polygon, int axis, double limit, double side) {
    const auto depthOf = [&](const Vec3& point) { return side * (point[axis] - limit); };
    if (std::ranges::all_of(std::span(polygon.corners).first(polygon.count),
                            [&](const Vec3& at) { return depthOf(at) >= 0.0; })) {
        return;
    }
    const Polygon whole = polygon;
    polygon.count = 0;
    for (std::size_t index = 0; index < whole.count && polygon.count + 2 <= polygon.corners.size(); ++index) {
        const Vec3& from = whole.corners[index];
        const Vec3& to = whole.corners[(index + 1) % whole.count];
        if (depthOf(from) >= 0.0) {
            polygon.corners[polygon.count++] = from;
        }
        if ((depthOf(from) >= 0.0) != (depthOf(to) >= 0.0)) {
            polygon.corners[polygon.count++] = from + (to - from) * (depthOf(from) / (depthOf(from) - depthOf(to)));
        }
    }
}

} // namespace

std::array<Vec3, 8> cornersOf(const Box3& box) {
    const Vec3& low = box.min();
    const Vec3& high = box.max();
    return {{low,
             {high.x(), low.y(), low.z()},
             {low.x(), high.y(), low.z()},
             {high.x(), high.y(), low.z()},
             {low.x(), low.y(), high.z()},
             {high.x(), low.y(), high.z()},
             {low.x(), high.y(), high.z()},
             high}};
}

SolidProbe::Lie SolidProbe::lieOf(const Box3& box) {
    const Vec3 middle = box.center();
    const double reach = box.diagonal().norm() / 2.0;
    if ((nearestOn(lastFace_, middle) - middle).norm() <= reach) {
        return Lie::AcrossFaces;
    }
    if (outside_.gapTo(middle) + reach <= 0.0) {
        return Lie::Outside;
    }
    const std::optional<MeshIndex::Hit> hit = mesh_.nearest(middle, 4.0 * reach);
    const double clearance = hit ? hit->distance : 4.0 * reach;
    lastFace_ = hit ? mesh_.mesh().triangle(hit->triangle) : lastFace_;
    if (clearance <= reach) {
        return Lie::AcrossFaces;
    }
    const double winding = std::abs(mesh_.winding(middle));
    if (winding < plainlyOutside) {
        outside_ = {middle, clearance};
        return Lie::Outside;
    }
    if (winding > 1.0 - plainlyOutside) {
        return Lie::Inside;
    }
    const auto encloses = [this](const Vec3& corner) { return mesh_.encloses(corner); };
    return winding >= 0.5 || std::ranges::any_of(cornersOf(box), encloses) ? Lie::AcrossOpening : Lie::Outside;
}

bool SolidProbe::allFaceParts(const Box3& box, const std::function<bool(const Box3&)>& settled,
                              const std::function<bool(std::span<const Vec3>)>& visit, std::size_t node) const {
    const MeshIndex::Node& own = mesh_.nodes()[node];
    if (!own.box.intersects(box) || (box.contains(own.box) && settled(own.box))) {
        return true;
    }
    if (own.count == 0) {
        return allFaceParts(box, settled, visit, own.first) && allFaceParts(box, settled, visit, own.first + 1);
    }
    return std::ranges::all_of(mesh_.trianglesOf(own), [&](std::uint32_t triangle) {
        Polygon part;
        part.count = 3;
        std::ranges::copy(mesh_.mesh().triangle(triangle), part.corners.begin());
        for (int axis = 0; axis < 3; ++axis) {
            clip(part, axis, box.min()[axis], 1.0);
            clip(part, axis, box.max()[axis], -1.0);
        }
        return part.count == 0 || visit(std::span(part.corners).first(part.count));
    });
}

} // namespace yardwright
