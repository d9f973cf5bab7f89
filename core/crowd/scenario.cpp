#include "core/crowd/scenario.h"

#include "core/crowd/limits.h"

namespace yardwright::crowd {
namespace {

template <typename Part>
void addShapes(const std::vector<Part>& parts, Id storey, std::vector<Polygon>& shapes) {
    for (const Part& part : parts) {
        if (part.storey == storey && !faultOf(part.shape)) {
            shapes.push_back(part.shape);
        }
    }
}

} // namespace

Result<Region> walkableOf(const Scenario& scenario, Id storey) {
    std::vector<Polygon> kept;
    std::vector<Polygon> removed;
    addShapes(scenario.floors, storey, kept);
    addShapes(scenario.berths, storey, kept);
    addShapes(scenario.obstacles, storey, removed);
    for (const Wall& wall : scenario.walls) {
        const Result<Region> body = wall.storey == storey ? thickened(wall.line, wall.thickness) : Region();
        if (!body) {
            return body;
        }
        removed.insert(removed.end(), body->begin(), body->end());
    }
    for (const Stair& stair : scenario.stairs) {
        if ((stair.lower == storey || stair.upper == storey) && !faultOf(stair.footprint())) {
            const Vec2& end = stair.lower == storey ? stair.foot : stair.head;
            const Vec2 middle = (stair.foot + stair.head) / 2.0;
            kept.push_back(stripAlong({middle, end + landingDepth * (end - middle).normalized()}, stair.width));
            removed.push_back(stair.footprint());
        }
    }
    return difference(kept, removed);
}

} // namespace yardwright::crowd
