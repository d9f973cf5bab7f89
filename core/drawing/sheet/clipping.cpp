#include "core/drawing/sheet/clipping.h"

#include "core/geometry/box_clipping.h"

namespace yardwright::sheet {

std::vector<std::vector<Vec2>> linesWithin(const std::vector<Vec2>& line, const Box2& box) {
    std::vector<std::vector<Vec2>> parts;
    bool joined = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto [enter, leave] = sharesWithin(line[i - 1], line[i], box);
        if (enter <= leave) {
            const Vec2 run = line[i] - line[i - 1];
            if (!joined) {
                parts.push_back({line[i - 1] + enter * run});
            }
            parts.back().emplace_back(line[i - 1] + leave * run);
        }
        joined = enter <= leave && leave == 1.0;
    }
    return parts;
}

std::vector<Vec2> areaWithin(std::vector<Vec2> outline, const Box2& box) {
    for (int side = 0; side < 4; ++side) {
        const auto inside = [&box, axis = side / 2, low = side % 2 == 0](const Vec2& point) {
            return low ? point[axis] - box.min()[axis] : box.max()[axis] - point[axis];
        };
        std::vector<Vec2> kept;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2& from = outline[i];
            const Vec2& to = outline[(i + 1) % outline.size()];
            if (inside(from) >= 0.0) {
                kept.push_back(from);
            }
            if ((inside(from) >= 0.0) != (inside(to) >= 0.0)) {
                kept.emplace_back(from + inside(from) / (inside(from) - inside(to)) * (to - from));
            }
        }
        outline = std::move(kept);
    }
    return outline;
}

std::vector<Vec2> pointsAlong(const std::vector<Vec2>& line, double step) {
    std::vector<Vec2> points(line.begin(), line.begin() + (line.empty() ? 0 : 1));
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 run = line[i] - line[i - 1];
        const auto steps = static_cast<long>(std::ceil(run.norm() / step));
        for (long count = 1; count <= steps; ++count) {
            points.emplace_back(line[i - 1] + run * static_cast<double>(count) / static_cast<double>(steps));
        }
    }
    return points;
}

} // namespace yardwright::sheet
